// Written by src/site/build/flash-api.js from the classes beside it.
import type { ClassTable, MemberTable } from './language/signatures';

// prettier-ignore
export const ArgumentError: ClassTable = {
  name: "ArgumentError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const ArrayClass: ClassTable = {
  name: "Array",
  isDynamic: true,
  isCompanion: true,
  statics: {
    CASEINSENSITIVE: "const uint",
    DESCENDING: "const uint",
    UNIQUESORT: "const uint",
    RETURNINDEXEDARRAY: "const uint",
    NUMERIC: "const uint",
  },
  members: {
    push: "same (...*): uint",
    pop: "same (): *",
    shift: "same (): *",
    unshift: "same (...*): uint",
    reverse: "same (): Array",
    concat: "same (...*): Array",
    slice: "same (Number?, Number?): Array",
    splice: "same (Number?, Number?, ...*): Array",
    insertAt: "(int, *): void",
    removeAt: "(int): *",
    indexOf: "same (*, int?): int",
    lastIndexOf: "same (*, int?): int",
    join: "same (String?): String",
    every: "(Function|null, *?): Boolean",
    some: "(Function|null, *?): Boolean",
    filter: "(Function|null, *?): Array",
    map: "(Function|null, *?): Array",
    forEach: "(Function|null, *?): void",
    sort: "helper (...*): *",
    sortOn: "helper (*, *?): *",
    toString: "same prototype (): String",
    toLocaleString: "prototype (): String",
  },
};

// prettier-ignore
export const BooleanClass: ClassTable = {
  name: "Boolean",
  isCompanion: true,
  members: {
    toString: "same (): String",
    valueOf: "same (): Boolean",
  },
};

// prettier-ignore
export const ByteArray: ClassTable = {
  name: "flash.utils.ByteArray",
  implements: ["IDataInput","IDataOutput"],
  statics: {
    defaultObjectEncoding: "get uint",
  },
  members: {
    position: "uint",
    objectEncoding: "uint",
    length: "get uint set uint",
    bytesAvailable: "get uint",
    endian: "get String set String",
    clear: "(): void",
    readBoolean: "(): Boolean",
    readByte: "(): int",
    readUnsignedByte: "(): uint",
    readShort: "(): int",
    readUnsignedShort: "(): uint",
    readInt: "(): int",
    readUnsignedInt: "(): uint",
    readFloat: "(): Number",
    readDouble: "(): Number",
    readBytes: "(ByteArray, uint?, uint?): void",
    readUTF: "(): String",
    readUTFBytes: "(uint): String",
    readMultiByte: "(uint, String): String",
    readObject: "(): *",
    writeBoolean: "(Boolean): void",
    writeByte: "(int): void",
    writeShort: "(int): void",
    writeInt: "(int): void",
    writeUnsignedInt: "(uint): void",
    writeFloat: "(Number): void",
    writeDouble: "(Number): void",
    writeBytes: "(ByteArray, uint?, uint?): void",
    writeUTF: "(String): void",
    writeUTFBytes: "(String): void",
    writeMultiByte: "(String, String): void",
    writeObject: "(*): void",
    compress: "(String?): void",
    uncompress: "(String?): void",
    deflate: "(): void",
    inflate: "(): void",
    toString: "(): String",
    toJSON: "prototype (): String",
  },
  new: "()",
};

// prettier-ignore
export const ClassClass: ClassTable = {
  name: "Class",
  isDynamic: true,
  isCompanion: true,
  members: {
    prototype: "get *",
  },
};

// prettier-ignore
export const ColorTransform: ClassTable = {
  name: "flash.geom.ColorTransform",
  new: "(Number?, Number?, Number?, Number?, Number?, Number?, Number?, Number?)",
  members: {
    redMultiplier: "Number",
    greenMultiplier: "Number",
    blueMultiplier: "Number",
    alphaMultiplier: "Number",
    redOffset: "Number",
    greenOffset: "Number",
    blueOffset: "Number",
    alphaOffset: "Number",
    color: "get uint set uint",
    concat: "(ColorTransform): void",
    toString: "(): String",
  },
};

// prettier-ignore
export const CompressionAlgorithm: ClassTable = {
  name: "flash.utils.CompressionAlgorithm",
  statics: {
    DEFLATE: "const String",
    ZLIB: "const String",
  },
  new: "()",
};

// prettier-ignore
export const Date: ClassTable = {
  name: "Date",
  isDynamic: true,
  new: "(...*)",
  statics: {
    parse: "(*): Number",
    UTC: "(*, *, ...*): Number",
  },
  members: {
    time: "get Number set Number",
    timezoneOffset: "get Number",
    day: "get Number",
    dayUTC: "get Number",
    fullYear: "get Number set Number",
    fullYearUTC: "get Number set Number",
    month: "get Number set Number",
    monthUTC: "get Number set Number",
    date: "get Number set Number",
    dateUTC: "get Number set Number",
    hours: "get Number set Number",
    hoursUTC: "get Number set Number",
    minutes: "get Number set Number",
    minutesUTC: "get Number set Number",
    seconds: "get Number set Number",
    secondsUTC: "get Number set Number",
    milliseconds: "get Number set Number",
    millisecondsUTC: "get Number set Number",
    getTime: "(): Number",
    setTime: "(...*): Number",
    getTimezoneOffset: "(): Number",
    getDay: "(): Number",
    getUTCDay: "(): Number",
    getFullYear: "(): Number",
    setFullYear: "(...*): Number",
    getUTCFullYear: "(): Number",
    setUTCFullYear: "(...*): Number",
    getMonth: "(): Number",
    setMonth: "(...*): Number",
    getUTCMonth: "(): Number",
    setUTCMonth: "(...*): Number",
    getDate: "(): Number",
    setDate: "(...*): Number",
    getUTCDate: "(): Number",
    setUTCDate: "(...*): Number",
    getHours: "(): Number",
    setHours: "(...*): Number",
    getUTCHours: "(): Number",
    setUTCHours: "(...*): Number",
    getMinutes: "(): Number",
    setMinutes: "(...*): Number",
    getUTCMinutes: "(): Number",
    setUTCMinutes: "(...*): Number",
    getSeconds: "(): Number",
    setSeconds: "(...*): Number",
    getUTCSeconds: "(): Number",
    setUTCSeconds: "(...*): Number",
    getMilliseconds: "(): Number",
    setMilliseconds: "(...*): Number",
    getUTCMilliseconds: "(): Number",
    setUTCMilliseconds: "(...*): Number",
    valueOf: "(): Number",
    toString: "(): String",
    toDateString: "(): String",
    toTimeString: "(): String",
    toLocaleDateString: "(): String",
    toLocaleTimeString: "(): String",
    toLocaleString: "(): String",
    toUTCString: "(): String",
    toJSON: "prototype (): String",
  },
};

// prettier-ignore
export const DefinitionError: ClassTable = {
  name: "DefinitionError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const Dictionary: ClassTable = {
  name: "flash.utils.Dictionary",
  isDynamic: true,
  new: "(Boolean?)",
  members: {
    toJSON: "prototype (): String",
  },
};

// prettier-ignore
export const EOFError: ClassTable = {
  name: "flash.errors.EOFError",
  extends: "IOError",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const Endian: ClassTable = {
  name: "flash.utils.Endian",
  statics: {
    BIG_ENDIAN: "const String",
    LITTLE_ENDIAN: "const String",
  },
  new: "()",
};

// prettier-ignore
export const Error: ClassTable = {
  name: "Error",
  isDynamic: true,
  new: "(*?, *?)",
  members: {
    name: "*",
    message: "*",
    errorID: "get int",
    getStackTrace: "(): String",
    toString: "prototype (): String",
  },
};

// prettier-ignore
export const EvalError: ClassTable = {
  name: "EvalError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const FunctionClass: ClassTable = {
  name: "Function",
  isDynamic: true,
  isCompanion: true,
  members: {
    length: "get int",
    prototype: "get * set *",
    call: "(*?, ...*): *",
    apply: "(*?, *?): *",
    toString: "prototype (): String",
    toLocaleString: "prototype (): String",
  },
};

// prettier-ignore
export const IDataInput: ClassTable = {
  name: "flash.utils.IDataInput",
  isInterface: true,
  members: {
    endian: "String",
    objectEncoding: "uint",
    bytesAvailable: "const uint",
    readBoolean: "(): Boolean",
    readByte: "(): int",
    readUnsignedByte: "(): uint",
    readShort: "(): int",
    readUnsignedShort: "(): uint",
    readInt: "(): int",
    readUnsignedInt: "(): uint",
    readFloat: "(): Number",
    readDouble: "(): Number",
    readBytes: "(ByteArray, uint?, uint?): void",
    readUTF: "(): String",
    readUTFBytes: "(uint): String",
    readMultiByte: "(uint, String): String",
    readObject: "(): *",
  },
};

// prettier-ignore
export const IDataOutput: ClassTable = {
  name: "flash.utils.IDataOutput",
  isInterface: true,
  members: {
    endian: "String",
    objectEncoding: "uint",
    writeBoolean: "(Boolean): void",
    writeByte: "(int): void",
    writeShort: "(int): void",
    writeInt: "(int): void",
    writeUnsignedInt: "(uint): void",
    writeFloat: "(Number): void",
    writeDouble: "(Number): void",
    writeBytes: "(ByteArray, uint?, uint?): void",
    writeUTF: "(String): void",
    writeUTFBytes: "(String): void",
    writeMultiByte: "(String, String): void",
    writeObject: "(*): void",
  },
};

// prettier-ignore
export const IExternalizable: ClassTable = {
  name: "flash.utils.IExternalizable",
  isInterface: true,
  members: {
    readExternal: "(IDataInput): void",
    writeExternal: "(IDataOutput): void",
  },
};

// prettier-ignore
export const IOError: ClassTable = {
  name: "flash.errors.IOError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const IllegalOperationError: ClassTable = {
  name: "flash.errors.IllegalOperationError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const IntClass: ClassTable = {
  name: "int",
  isCompanion: true,
  members: {
    toString: "same0 (int?): String",
    toLocaleString: "prototype (): String",
    valueOf: "same (): Number",
    toFixed: "same (int?): String",
    toPrecision: "same (int?): String",
    toExponential: "(int?): String",
  },
  statics: {
    MAX_VALUE: "const int",
    MIN_VALUE: "const int",
  },
};

// prettier-ignore
export const InvalidSWFError: ClassTable = {
  name: "flash.errors.InvalidSWFError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const JSON: ClassTable = {
  name: "JSON",
  statics: {
    parse: "(String, Function|null?): Object",
    stringify: "(Object, ...*): String",
  },
  new: "()",
};

// prettier-ignore
export const Math: ClassTable = {
  name: "Math",
  statics: {
    E: "const Number",
    LN10: "const Number",
    LN2: "const Number",
    LOG10E: "const Number",
    LOG2E: "const Number",
    PI: "const Number",
    SQRT1_2: "const Number",
    SQRT2: "const Number",
    random: "(): Number",
    round: "(Number): Number",
    abs: "(Number): Number",
    acos: "(Number): Number",
    asin: "(Number): Number",
    atan: "(Number): Number",
    ceil: "(Number): Number",
    cos: "(Number): Number",
    exp: "(Number): Number",
    floor: "(Number): Number",
    log: "(Number): Number",
    sin: "(Number): Number",
    sqrt: "(Number): Number",
    tan: "(Number): Number",
    atan2: "(Number, Number): Number",
    pow: "(Number, Number): Number",
    max: "(Number?, Number?, ...*): Number",
    min: "(Number?, Number?, ...*): Number",
  },
  new: "()",
};

// prettier-ignore
export const Matrix: ClassTable = {
  name: "flash.geom.Matrix",
  new: "(Number?, Number?, Number?, Number?, Number?, Number?)",
  members: {
    a: "Number",
    b: "Number",
    c: "Number",
    d: "Number",
    tx: "Number",
    ty: "Number",
    clone: "(): Matrix",
    copyFrom: "(Matrix): void",
    setTo: "(Number, Number, Number, Number, Number, Number): void",
    identity: "(): void",
    concat: "(Matrix): void",
    invert: "(): void",
    rotate: "(Number): void",
    scale: "(Number, Number): void",
    translate: "(Number, Number): void",
    createBox: "(Number, Number, Number?, Number?, Number?): void",
    createGradientBox: "(Number, Number, Number?, Number?, Number?): void",
    transformPoint: "(Point): Point",
    deltaTransformPoint: "(Point): Point",
    toString: "(): String",
  },
};

// prettier-ignore
export const Matrix3D: ClassTable = {
  name: "flash.geom.Matrix3D",
  new: "(Vector.<Number>|null?)",
  members: {
    rawData: "get Vector.<Number> set Vector.<Number>",
    position: "get Vector3D set Vector3D",
    determinant: "get Number",
    clone: "(): Matrix3D",
    copyFrom: "(Matrix3D): void",
    copyToMatrix3D: "(Matrix3D): void",
    copyColumnTo: "(uint, Vector3D): void",
    copyRowTo: "(uint, Vector3D): void",
    identity: "(): void",
    append: "(Matrix3D): void",
    prepend: "(Matrix3D): void",
    appendTranslation: "(Number, Number, Number): void",
    prependTranslation: "(Number, Number, Number): void",
    appendScale: "(Number, Number, Number): void",
    prependScale: "(Number, Number, Number): void",
    appendRotation: "(Number, Vector3D, Vector3D|null?): void",
    prependRotation: "(Number, Vector3D, Vector3D|null?): void",
    transpose: "(): void",
    invert: "(): Boolean",
    transformVector: "(Vector3D): Vector3D",
    deltaTransformVector: "(Vector3D): Vector3D",
    transformVectors: "(Vector.<Number>, Vector.<Number>): void",
  },
};

// prettier-ignore
export const MemoryError: ClassTable = {
  name: "flash.errors.MemoryError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const Namespace: ClassTable = {
  name: "Namespace",
  new: "(...*)",
  members: {
    prefix: "get *",
    uri: "get String",
    toString: "(): String",
    valueOf: "(): String",
  },
};

// prettier-ignore
export const NumberClass: ClassTable = {
  name: "Number",
  isCompanion: true,
  members: {
    toString: "same0 (int?): String",
    toLocaleString: "prototype (): String",
    valueOf: "same (): Number",
    toFixed: "same (int?): String",
    toPrecision: "same (int?): String",
    toExponential: "(int?): String",
  },
  statics: {
    MAX_VALUE: "same const Number",
    MIN_VALUE: "same const Number",
    NaN: "same const Number",
    NEGATIVE_INFINITY: "same const Number",
    POSITIVE_INFINITY: "same const Number",
  },
};

// prettier-ignore
export const ObjectClass: ClassTable = {
  name: "Object",
  isDynamic: true,
  isCompanion: true,
  members: {
    hasOwnProperty: "(*?): Boolean",
    isPrototypeOf: "(*?): Boolean",
    propertyIsEnumerable: "(*?): Boolean",
    setPropertyIsEnumerable: "prototype (String, Boolean?): void",
    toString: "prototype (): String",
    toLocaleString: "prototype (): String",
    valueOf: "prototype (): *",
  },
};

// prettier-ignore
export const Point: ClassTable = {
  name: "flash.geom.Point",
  new: "(Number?, Number?)",
  members: {
    x: "Number",
    y: "Number",
    length: "get Number",
    add: "(Point): Point",
    subtract: "(Point): Point",
    clone: "(): Point",
    copyFrom: "(Point): void",
    equals: "(Point): Boolean",
    normalize: "(Number): void",
    offset: "(Number, Number): void",
    setTo: "(Number, Number): void",
    toString: "(): String",
  },
  statics: {
    distance: "(Point, Point): Number",
    interpolate: "(Point, Point, Number): Point",
    polar: "(Number, Number): Point",
  },
};

// prettier-ignore
export const Proxy: ClassTable = {
  name: "flash.utils.Proxy",
  members: {
    "http://www.adobe.com/2006/actionscript/flash/proxy::getProperty": "(*): *",
    "http://www.adobe.com/2006/actionscript/flash/proxy::setProperty": "(*, *): void",
    "http://www.adobe.com/2006/actionscript/flash/proxy::callProperty": "(*, ...*): *",
    "http://www.adobe.com/2006/actionscript/flash/proxy::hasProperty": "(*): Boolean",
    "http://www.adobe.com/2006/actionscript/flash/proxy::deleteProperty": "(*): Boolean",
    "http://www.adobe.com/2006/actionscript/flash/proxy::getDescendants": "(*): *",
    "http://www.adobe.com/2006/actionscript/flash/proxy::nextNameIndex": "(int): int",
    "http://www.adobe.com/2006/actionscript/flash/proxy::nextName": "(int): String",
    "http://www.adobe.com/2006/actionscript/flash/proxy::nextValue": "(int): *",
    "http://www.adobe.com/2006/actionscript/flash/proxy::isAttribute": "(*): Boolean",
  },
  new: "()",
};

// prettier-ignore
export const QName: ClassTable = {
  name: "QName",
  new: "(...*)",
  members: {
    localName: "get String",
    uri: "get String|null",
    toString: "(): String",
    valueOf: "(): QName",
  },
};

// prettier-ignore
export const RangeError: ClassTable = {
  name: "RangeError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const Rectangle: ClassTable = {
  name: "flash.geom.Rectangle",
  new: "(Number?, Number?, Number?, Number?)",
  members: {
    x: "Number",
    y: "Number",
    width: "Number",
    height: "Number",
    left: "get Number set Number",
    top: "get Number set Number",
    right: "get Number set Number",
    bottom: "get Number set Number",
    topLeft: "get Point set Point",
    bottomRight: "get Point set Point",
    size: "get Point set Point",
    clone: "(): Rectangle",
    copyFrom: "(Rectangle): void",
    setTo: "(Number, Number, Number, Number): void",
    isEmpty: "(): Boolean",
    setEmpty: "(): void",
    inflate: "(Number, Number): void",
    inflatePoint: "(Point): void",
    offset: "(Number, Number): void",
    offsetPoint: "(Point): void",
    contains: "(Number, Number): Boolean",
    containsPoint: "(Point): Boolean",
    containsRect: "(Rectangle): Boolean",
    intersection: "(Rectangle): Rectangle",
    intersects: "(Rectangle): Boolean",
    union: "(Rectangle): Rectangle",
    equals: "(Rectangle): Boolean",
    toString: "(): String",
  },
};

// prettier-ignore
export const ReferenceError: ClassTable = {
  name: "ReferenceError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const RegExp: ClassTable = {
  name: "RegExp",
  isDynamic: true,
  new: "(*?, *?)",
  members: {
    lastIndex: "int",
    source: "get String",
    global: "get Boolean",
    ignoreCase: "get Boolean",
    multiline: "get Boolean",
    dotall: "get Boolean",
    extended: "get Boolean",
    exec: "(String?): *",
    test: "(String?): Boolean",
    toString: "prototype (): String",
  },
};

// prettier-ignore
export const ScriptTimeoutError: ClassTable = {
  name: "flash.errors.ScriptTimeoutError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const SecurityError: ClassTable = {
  name: "SecurityError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const StackOverflowError: ClassTable = {
  name: "flash.errors.StackOverflowError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const StringClass: ClassTable = {
  name: "String",
  isCompanion: true,
  statics: {
    fromCharCode: "same (...*): String",
  },
  members: {
    charAt: "same (Number?): String",
    charCodeAt: "same (Number?): Number",
    concat: "(...*): String",
    indexOf: "same (String?, Number?): int",
    lastIndexOf: "same1 (String?, Number?): int",
    localeCompare: "(*?): int",
    match: "helper (*?): Array",
    search: "helper (*?): int",
    replace: "helper (*?, *?): String",
    split: "same (*?, uint?): Array",
    slice: "same (Number?, Number?): String",
    substring: "same (Number?, Number?): String",
    substr: "same1 helper (Number?, Number?): String",
    toLowerCase: "helper (): String",
    toUpperCase: "helper (): String",
    toLocaleLowerCase: "(): String",
    toLocaleUpperCase: "(): String",
    toString: "same (): String",
    valueOf: "same (): String",
  },
};

// prettier-ignore
export const SyntaxError: ClassTable = {
  name: "SyntaxError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const TypeError: ClassTable = {
  name: "TypeError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const URIError: ClassTable = {
  name: "URIError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const UintClass: ClassTable = {
  name: "uint",
  isCompanion: true,
  members: {
    toString: "same0 (int?): String",
    toLocaleString: "prototype (): String",
    valueOf: "same (): Number",
    toFixed: "same (int?): String",
    toPrecision: "same (int?): String",
    toExponential: "(int?): String",
  },
  statics: {
    MAX_VALUE: "const uint",
    MIN_VALUE: "const uint",
  },
};

// prettier-ignore
export const UninitializedError: ClassTable = {
  name: "UninitializedError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const Vector: ClassTable = {
  name: "__AS3__.vec.Vector",
  new: "(uint?, Boolean?)",
  members: {
    fixed: "Boolean",
    push: "(...T): uint",
    pop: "(): T",
    shift: "(): T",
    unshift: "(...T): uint",
    insertAt: "(int, T): void",
    removeAt: "(int): T",
    splice: "(int, uint?, ...T): Vector.<T>",
    slice: "(int?, int?): Vector.<T>",
    concat: "(...Vector.<T>): Vector.<T>",
    reverse: "(): Vector.<T>",
    sort: "(*): Vector.<T>",
    indexOf: "(T, int?): int",
    lastIndexOf: "(T, int?): int",
    every: "(Function|null, *?): Boolean",
    some: "(Function|null, *?): Boolean",
    filter: "(Function|null, *?): Vector.<T>",
    map: "(Function|null, *?): Vector.<T>",
    forEach: "(Function|null, *?): void",
    join: "(String?): String",
    toString: "(): String",
    toLocaleString: "(): String",
  },
};

// prettier-ignore
export const Vector3D: ClassTable = {
  name: "flash.geom.Vector3D",
  new: "(Number?, Number?, Number?, Number?)",
  members: {
    x: "Number",
    y: "Number",
    z: "Number",
    w: "Number",
    length: "get Number",
    lengthSquared: "get Number",
    clone: "(): Vector3D",
    copyFrom: "(Vector3D): void",
    setTo: "(Number, Number, Number): void",
    add: "(Vector3D): Vector3D",
    subtract: "(Vector3D): Vector3D",
    incrementBy: "(Vector3D): void",
    decrementBy: "(Vector3D): void",
    scaleBy: "(Number): void",
    negate: "(): void",
    normalize: "(): Number",
    project: "(): void",
    dotProduct: "(Vector3D): Number",
    crossProduct: "(Vector3D): Vector3D",
    equals: "(Vector3D, Boolean?): Boolean",
    nearEquals: "(Vector3D, Number, Boolean?): Boolean",
    toString: "(): String",
  },
  statics: {
    X_AXIS: "get Vector3D",
    Y_AXIS: "get Vector3D",
    Z_AXIS: "get Vector3D",
    angleBetween: "(Vector3D, Vector3D): Number",
    distance: "(Vector3D, Vector3D): Number",
  },
};

// prettier-ignore
export const VerifyError: ClassTable = {
  name: "VerifyError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

// prettier-ignore
export const XML: ClassTable = {
  name: "XML",
  isDynamic: true,
  new: "(*?)",
  members: {
    length: "(): int",
    child: "(*): XMLList",
    children: "(): XMLList",
    elements: "(*?): XMLList",
    attribute: "(*): XMLList",
    attributes: "(): XMLList",
    descendants: "(*?): XMLList",
    text: "(): XMLList",
    comments: "(): XMLList",
    processingInstructions: "(*?): XMLList",
    parent: "(): *",
    contains: "(*): Boolean",
    hasSimpleContent: "(): Boolean",
    hasComplexContent: "(): Boolean",
    hasOwnProperty: "(*?): Boolean",
    propertyIsEnumerable: "(*?): Boolean",
    toString: "(): String",
    toXMLString: "(): String",
    nodeKind: "(): String",
    name: "(): QName|null",
    localName: "(): String|null",
    childIndex: "(): int",
    namespace: "(*?): *",
    inScopeNamespaces: "(): Array",
    namespaceDeclarations: "(): Array",
    addNamespace: "(*): XML",
    removeNamespace: "(*): XML",
    setNamespace: "(*): void",
    setName: "(*): void",
    setLocalName: "(*): void",
    appendChild: "(*): XML",
    prependChild: "(*): XML",
    insertChildAfter: "(*, *): *",
    insertChildBefore: "(*, *): *",
    replace: "(*, *): XML",
    setChildren: "(*): XML",
    copy: "(): XML",
    normalize: "(): XML",
    valueOf: "(): XML",
  },
  statics: {
    ignoreComments: "get Boolean set Boolean",
    ignoreProcessingInstructions: "get Boolean set Boolean",
    ignoreWhitespace: "get Boolean set Boolean",
    prettyPrinting: "get Boolean set Boolean",
    prettyIndent: "get int set int",
    defaultSettings: "(): Object",
    settings: "(): Object",
    setSettings: "(Object?): void",
  },
};

// prettier-ignore
export const XMLDocument: ClassTable = {
  name: "flash.xml.XMLDocument",
  extends: "XMLNode",
  new: "(String|null?)",
  members: {
    ignoreWhite: "Boolean",
    xmlDecl: "*",
    docTypeDecl: "*",
    idMap: "Object",
    createElement: "(String): XMLNode",
    createTextNode: "(String): XMLNode",
    parseXML: "(String|null): void",
    toString: "(): String",
  },
};

// prettier-ignore
export const XMLList: ClassTable = {
  name: "XMLList",
  isDynamic: true,
  new: "(*?)",
  members: {
    length: "(): int",
    child: "(*): XMLList",
    children: "(): XMLList",
    elements: "(*?): XMLList",
    attribute: "(*): XMLList",
    attributes: "(): XMLList",
    descendants: "(*?): XMLList",
    text: "(): XMLList",
    comments: "(): XMLList",
    processingInstructions: "(*?): XMLList",
    parent: "(): *",
    contains: "(*): Boolean",
    hasSimpleContent: "(): Boolean",
    hasComplexContent: "(): Boolean",
    hasOwnProperty: "(*?): Boolean",
    propertyIsEnumerable: "(*?): Boolean",
    toString: "(): String",
    toXMLString: "(): String",
    nodeKind: "(): String",
    name: "(): QName|null",
    localName: "(): String|null",
    childIndex: "(): int",
    namespace: "(*?): *",
    inScopeNamespaces: "(): Array",
    namespaceDeclarations: "(): Array",
    addNamespace: "(*): XML",
    removeNamespace: "(*): XML",
    setNamespace: "(*): void",
    setName: "(*): void",
    setLocalName: "(*): void",
    appendChild: "(*): XML",
    prependChild: "(*): XML",
    insertChildAfter: "(*, *): *",
    insertChildBefore: "(*, *): *",
    replace: "(*, *): XML",
    setChildren: "(*): XML",
    copy: "(): XMLList",
    normalize: "(): XMLList",
    valueOf: "(): XMLList",
  },
};

// prettier-ignore
export const XMLNode: ClassTable = {
  name: "flash.xml.XMLNode",
  new: "(uint, String|null)",
  members: {
    nodeType: "uint",
    nodeName: "String|null",
    nodeValue: "String|null",
    attributes: "Object",
    parentNode: "get XMLNode|null",
    childNodes: "get Array",
    firstChild: "get XMLNode|null",
    lastChild: "get XMLNode|null",
    previousSibling: "get XMLNode|null",
    nextSibling: "get XMLNode|null",
    localName: "get String|null",
    prefix: "get String|null",
    namespaceURI: "get String|null",
    getNamespaceForPrefix: "(String): String|null",
    hasChildNodes: "(): Boolean",
    appendChild: "(XMLNode): void",
    insertBefore: "(XMLNode, XMLNode|null): void",
    removeNode: "(): void",
    cloneNode: "(Boolean): XMLNode",
    toString: "(): String",
  },
};

// prettier-ignore
export const XMLNodeType: ClassTable = {
  name: "flash.xml.XMLNodeType",
  statics: {
    ELEMENT_NODE: "const uint",
    TEXT_NODE: "const uint",
  },
  new: "()",
};

/** The packages' functions and constants. */
// prettier-ignore
export const GLOBALS: MemberTable = {
  isXMLName: "(*?): Boolean",
  trace: "(...*): void",
  isNaN: "(Number?): Boolean",
  isFinite: "(Number?): Boolean",
  parseInt: "(String|null?, int?): Number",
  parseFloat: "(String|null?): Number",
  escape: "(String|null?): String",
  unescape: "(String|null?): String",
  encodeURI: "(String|null?): String",
  decodeURI: "(String|null?): String",
  encodeURIComponent: "(String|null?): String",
  decodeURIComponent: "(String|null?): String",
  "flash.net.registerClassAlias": "(String, Class): void",
  "flash.net.getClassByAlias": "(String): Class",
  "flash.utils.getDefinitionByName": "(String): Object",
  "flash.utils.getQualifiedClassName": "(*): String",
  "flash.utils.getQualifiedSuperclassName": "(*): String|null",
  "flash.utils.describeType": "(*): XML",
  "flash.utils.flash_proxy": "const Namespace",
};

/** Each class's members that ActionScript cannot see, and that a subclass must not replace. */
// prettier-ignore
export const RESERVED: Readonly<Record<string, readonly string[]>> = {
  QName: ["of"],
  ByteArray: ["of","bytes","take","put"],
};

/** What does less than Flash's. */
// prettier-ignore
export const GAPS: Readonly<Record<string, string>> = {
  "ByteArray.defaultObjectEncoding": "is always AMF 3",
  "ByteArray.objectEncoding": "is always AMF 3",
  describeType: "gives no metadata",
};
