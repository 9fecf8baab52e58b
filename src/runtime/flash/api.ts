// Written by src/site/build/flash-api.js from the classes beside it.
import type { ClassTable, MemberTable } from './language/signatures';

// prettier-ignore
export const AccessibilityProperties: ClassTable = {
  name: "flash.accessibility.AccessibilityProperties",
  members: {
    name: "String",
    description: "String",
    shortcut: "String",
    silent: "Boolean",
    forceSimple: "Boolean",
    noAutoLabeling: "Boolean",
  },
  new: "()",
};

// prettier-ignore
export const AntiAliasType: ClassTable = {
  name: "flash.text.AntiAliasType",
  statics: {
    ADVANCED: "const String",
    NORMAL: "const String",
  },
  new: "()",
};

// prettier-ignore
export const ApplicationDomain: ClassTable = {
  name: "flash.system.ApplicationDomain",
  new: "(ApplicationDomain|null?)",
  members: {
    parentDomain: "const ApplicationDomain",
    getDefinition: "(String): Object",
    hasDefinition: "(String): Boolean",
  },
  statics: {
    currentDomain: "get ApplicationDomain",
  },
};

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
    lastIndexOf: "same1 (*, int?): int",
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
export const AsyncErrorEvent: ClassTable = {
  name: "flash.events.AsyncErrorEvent",
  extends: "ErrorEvent",
  new: "(String, Boolean?, Boolean?, String?, *?)",
  statics: {
    ASYNC_ERROR: "const String",
  },
  members: {
    error: "*",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const BevelFilter: ClassTable = {
  name: "flash.filters.BevelFilter",
  extends: "BitmapFilter",
  new: "(Number?, Number?, uint?, Number?, uint?, Number?, Number?, Number?, Number?, int?, String?, Boolean?)",
  members: {
    distance: "Number",
    angle: "Number",
    highlightColor: "uint",
    highlightAlpha: "Number",
    shadowColor: "uint",
    shadowAlpha: "Number",
    blurX: "Number",
    blurY: "Number",
    strength: "Number",
    quality: "int",
    type: "String",
    knockout: "Boolean",
  },
};

// prettier-ignore
export const Bitmap: ClassTable = {
  name: "flash.display.Bitmap",
  extends: "DisplayObject",
  new: "(BitmapData|null?, String?, Boolean?)",
  members: {
    bitmapData: "get BitmapData set BitmapData|null",
    smoothing: "get Boolean set Boolean",
    pixelSnapping: "get String set String",
  },
};

// prettier-ignore
export const BitmapData: ClassTable = {
  name: "flash.display.BitmapData",
  implements: ["IBitmapDrawable"],
  new: "(int?, int?, Boolean?, uint?)",
  members: {
    width: "get int",
    height: "get int",
    transparent: "get Boolean",
    rect: "get Rectangle",
    clone: "(): BitmapData",
    dispose: "(): void",
    lock: "(): void",
    unlock: "(Rectangle|null?): void",
    getPixel: "(int, int): uint",
    getPixel32: "(int, int): uint",
    setPixel: "(int, int, uint): void",
    setPixel32: "(int, int, uint): void",
    getPixels: "(Rectangle): ByteArray",
    setPixels: "(Rectangle, ByteArray): void",
    getVector: "(Rectangle): Vector.<uint>",
    setVector: "(Rectangle, Vector.<uint>): void",
    fillRect: "(Rectangle, uint): void",
    floodFill: "(int, int, uint): void",
    scroll: "(int, int): void",
    draw: "(IBitmapDrawable, Matrix|null?, ColorTransform|null?, String|null?, Rectangle|null?, Boolean?): void",
    copyPixels: "(BitmapData, Rectangle, Point, BitmapData|null?, Point|null?, Boolean?): void",
    copyChannel: "(BitmapData, Rectangle, Point, uint, uint): void",
    merge: "(BitmapData, Rectangle, Point, uint, uint, uint, uint): void",
    paletteMap: "(BitmapData, Rectangle, Point, Array|null?, Array|null?, Array|null?, Array|null?): void",
    threshold: "(BitmapData, Rectangle, Point, String, uint, uint?, uint?, Boolean?): uint",
    pixelDissolve: "(BitmapData, Rectangle, Point, int?, int?, uint?): int",
    applyFilter: "(BitmapData, Rectangle, Point, BitmapFilter): void",
    generateFilterRect: "(Rectangle, BitmapFilter): Rectangle",
    colorTransform: "(Rectangle, ColorTransform): void",
    getColorBoundsRect: "(uint, uint, Boolean?): Rectangle",
    compare: "(BitmapData): Object",
    hitTest: "(Point, uint, Object, Point|null?, uint?): Boolean",
    noise: "(int, uint?, uint?, uint?, Boolean?): void",
    perlinNoise: "(Number, Number, uint, int, Boolean, Boolean, uint?, Boolean?, Array|null?): void",
  },
};

// prettier-ignore
export const BitmapDataChannel: ClassTable = {
  name: "flash.display.BitmapDataChannel",
  statics: {
    RED: "const uint",
    GREEN: "const uint",
    BLUE: "const uint",
    ALPHA: "const uint",
  },
  new: "()",
};

// prettier-ignore
export const BitmapFilter: ClassTable = {
  name: "flash.filters.BitmapFilter",
  members: {
    clone: "(): BitmapFilter",
  },
  new: "()",
};

// prettier-ignore
export const BitmapFilterQuality: ClassTable = {
  name: "flash.filters.BitmapFilterQuality",
  statics: {
    LOW: "const uint",
    MEDIUM: "const uint",
    HIGH: "const uint",
  },
  new: "()",
};

// prettier-ignore
export const BitmapFilterType: ClassTable = {
  name: "flash.filters.BitmapFilterType",
  statics: {
    FULL: "const String",
    INNER: "const String",
    OUTER: "const String",
  },
  new: "()",
};

// prettier-ignore
export const BlendMode: ClassTable = {
  name: "flash.display.BlendMode",
  statics: {
    ADD: "const String",
    ALPHA: "const String",
    DARKEN: "const String",
    DIFFERENCE: "const String",
    ERASE: "const String",
    HARDLIGHT: "const String",
    INVERT: "const String",
    LAYER: "const String",
    LIGHTEN: "const String",
    MULTIPLY: "const String",
    NORMAL: "const String",
    OVERLAY: "const String",
    SCREEN: "const String",
    SUBTRACT: "const String",
  },
  new: "()",
};

// prettier-ignore
export const BlurFilter: ClassTable = {
  name: "flash.filters.BlurFilter",
  extends: "BitmapFilter",
  new: "(Number?, Number?, int?)",
  members: {
    blurX: "Number",
    blurY: "Number",
    quality: "int",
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
  new: "()",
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
};

// prettier-ignore
export const Capabilities: ClassTable = {
  name: "flash.system.Capabilities",
  statics: {
    version: "const String",
    manufacturer: "const String",
    os: "const String",
    language: "const String",
    playerType: "const String",
    serverString: "const String",
    screenResolutionX: "const Number",
    screenResolutionY: "const Number",
    screenDPI: "const Number",
    screenColor: "const String",
    pixelAspectRatio: "const Number",
    hasAudio: "const Boolean",
    hasMP3: "const Boolean",
    hasAccessibility: "const Boolean",
    hasPrinting: "const Boolean",
    isDebugger: "const Boolean",
    hasIME: "const Boolean",
  },
  new: "()",
};

// prettier-ignore
export const CapsStyle: ClassTable = {
  name: "flash.display.CapsStyle",
  statics: {
    NONE: "const String",
    ROUND: "const String",
    SQUARE: "const String",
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
export const ColorMatrixFilter: ClassTable = {
  name: "flash.filters.ColorMatrixFilter",
  extends: "BitmapFilter",
  new: "(Array|null?)",
  members: {
    matrix: "Array",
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
export const ContextMenu: ClassTable = {
  name: "flash.ui.ContextMenu",
  extends: "EventDispatcher",
  new: "()",
  members: {
    builtInItems: "ContextMenuBuiltInItems",
    customItems: "Array",
    hideBuiltInItems: "(): void",
  },
};

// prettier-ignore
export const ContextMenuBuiltInItems: ClassTable = {
  name: "flash.ui.ContextMenuBuiltInItems",
  members: {
    forwardAndBack: "Boolean",
    loop: "Boolean",
    play: "Boolean",
    print: "Boolean",
    quality: "Boolean",
    rewind: "Boolean",
    save: "Boolean",
    zoom: "Boolean",
  },
  new: "()",
};

// prettier-ignore
export const ContextMenuEvent: ClassTable = {
  name: "flash.events.ContextMenuEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, InteractiveObject|null?, InteractiveObject|null?)",
  statics: {
    MENU_ITEM_SELECT: "const String",
    MENU_SELECT: "const String",
  },
  members: {
    mouseTarget: "InteractiveObject",
    contextMenuOwner: "InteractiveObject",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const ContextMenuItem: ClassTable = {
  name: "flash.ui.ContextMenuItem",
  extends: "EventDispatcher",
  new: "(String, Boolean?, Boolean?, Boolean?)",
  members: {
    clone: "(): ContextMenuItem",
    caption: "String",
    separatorBefore: "Boolean",
    enabled: "Boolean",
    visible: "Boolean",
  },
};

// prettier-ignore
export const ConvolutionFilter: ClassTable = {
  name: "flash.filters.ConvolutionFilter",
  extends: "BitmapFilter",
  new: "(Number?, Number?, Array|null?, Number?, Number?, Boolean?, Boolean?, uint?, Number?)",
  members: {
    matrixX: "Number",
    matrixY: "Number",
    matrix: "Array|null",
    divisor: "Number",
    bias: "Number",
    preserveAlpha: "Boolean",
    clamp: "Boolean",
    color: "uint",
    alpha: "Number",
  },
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
export const DisplacementMapFilter: ClassTable = {
  name: "flash.filters.DisplacementMapFilter",
  extends: "BitmapFilter",
  new: "(BitmapData|null?, Point|null?, uint?, uint?, Number?, Number?, String?, uint?, Number?)",
  members: {
    mapBitmap: "BitmapData|null",
    mapPoint: "Point|null",
    componentX: "uint",
    componentY: "uint",
    scaleX: "Number",
    scaleY: "Number",
    mode: "String",
    color: "uint",
    alpha: "Number",
  },
};

// prettier-ignore
export const DisplacementMapFilterMode: ClassTable = {
  name: "flash.filters.DisplacementMapFilterMode",
  statics: {
    CLAMP: "const String",
    COLOR: "const String",
    IGNORE: "const String",
    WRAP: "const String",
  },
  new: "()",
};

// prettier-ignore
export const DisplayObject: ClassTable = {
  name: "flash.display.DisplayObject",
  extends: "EventDispatcher",
  implements: ["IBitmapDrawable"],
  new: "()",
  members: {
    x: "get Number set Number",
    y: "get Number set Number",
    scaleX: "get Number set Number",
    scaleY: "get Number set Number",
    rotation: "get Number set Number",
    rotationZ: "get Number set Number",
    z: "get Number set Number",
    rotationX: "get Number set Number",
    rotationY: "get Number set Number",
    scaleZ: "get Number set Number",
    width: "get Number set Number",
    height: "get Number set Number",
    alpha: "get Number set Number",
    visible: "get Boolean set Boolean",
    name: "get String set String",
    transform: "get Transform set Transform",
    parent: "get DisplayObjectContainer",
    stage: "get Stage",
    root: "get DisplayObject",
    loaderInfo: "get LoaderInfo",
    accessibilityProperties: "get AccessibilityProperties set AccessibilityProperties|null",
    mouseX: "get Number",
    mouseY: "get Number",
    mask: "get DisplayObject|null set DisplayObject|null",
    filters: "get Array set Array|null",
    blendMode: "get String set String",
    cacheAsBitmap: "get Boolean set Boolean",
    opaqueBackground: "get * set *",
    scrollRect: "get Rectangle|null set Rectangle|null",
    scale9Grid: "get Rectangle|null set Rectangle|null",
    localToGlobal: "(Point): Point",
    globalToLocal: "(Point): Point",
    getBounds: "(DisplayObject|null): Rectangle",
    getRect: "(DisplayObject|null): Rectangle",
    hitTestObject: "(DisplayObject): Boolean",
    hitTestPoint: "(Number, Number, Boolean?): Boolean",
    addEventListener: "(String, Function, Boolean?, int?, Boolean?): void",
  },
};

// prettier-ignore
export const DisplayObjectContainer: ClassTable = {
  name: "flash.display.DisplayObjectContainer",
  extends: "InteractiveObject",
  members: {
    numChildren: "get int",
    mouseChildren: "get Boolean set Boolean",
    tabChildren: "get Boolean set Boolean",
    addChild: "(DisplayObject): DisplayObject",
    addChildAt: "(DisplayObject, int): DisplayObject",
    removeChild: "(DisplayObject): DisplayObject",
    removeChildAt: "(int): DisplayObject",
    removeChildren: "(int?, int?): void",
    getChildAt: "(int): DisplayObject",
    getChildByName: "(String): DisplayObject|null",
    getChildIndex: "(DisplayObject): int",
    setChildIndex: "(DisplayObject, int): void",
    swapChildren: "(DisplayObject, DisplayObject): void",
    swapChildrenAt: "(int, int): void",
    contains: "(DisplayObject): Boolean",
    getObjectsUnderPoint: "(Point): Array",
    areInaccessibleObjectsUnderPoint: "(Point): Boolean",
    stopAllMovieClips: "(): void",
  },
  new: "()",
};

// prettier-ignore
export const DropShadowFilter: ClassTable = {
  name: "flash.filters.DropShadowFilter",
  extends: "BitmapFilter",
  new: "(Number?, Number?, uint?, Number?, Number?, Number?, Number?, int?, Boolean?, Boolean?, Boolean?)",
  members: {
    distance: "Number",
    angle: "Number",
    color: "uint",
    alpha: "Number",
    blurX: "Number",
    blurY: "Number",
    strength: "Number",
    quality: "int",
    inner: "Boolean",
    knockout: "Boolean",
    hideObject: "Boolean",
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
export const ErrorEvent: ClassTable = {
  name: "flash.events.ErrorEvent",
  extends: "TextEvent",
  new: "(String, Boolean?, Boolean?, String?, int?)",
  statics: {
    ERROR: "const String",
  },
  members: {
    errorID: "const int",
    clone: "(): Event",
    toString: "(): String",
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
export const Event: ClassTable = {
  name: "flash.events.Event",
  new: "(String, Boolean?, Boolean?)",
  statics: {
    ACTIVATE: "const String",
    ADDED: "const String",
    ADDED_TO_STAGE: "const String",
    CANCEL: "const String",
    CHANGE: "const String",
    CLEAR: "const String",
    CLOSE: "const String",
    COMPLETE: "const String",
    CONNECT: "const String",
    COPY: "const String",
    CUT: "const String",
    DEACTIVATE: "const String",
    ENTER_FRAME: "const String",
    EXIT_FRAME: "const String",
    FRAME_CONSTRUCTED: "const String",
    FULLSCREEN: "const String",
    ID3: "const String",
    INIT: "const String",
    MOUSE_LEAVE: "const String",
    OPEN: "const String",
    PASTE: "const String",
    REMOVED: "const String",
    REMOVED_FROM_STAGE: "const String",
    RENDER: "const String",
    RESIZE: "const String",
    SCROLL: "const String",
    SELECT: "const String",
    SELECT_ALL: "const String",
    SOUND_COMPLETE: "const String",
    TAB_CHILDREN_CHANGE: "const String",
    TAB_ENABLED_CHANGE: "const String",
    TAB_INDEX_CHANGE: "const String",
    UNLOAD: "const String",
  },
  members: {
    type: "get String",
    bubbles: "get Boolean",
    cancelable: "get Boolean",
    target: "get Object",
    currentTarget: "get Object",
    eventPhase: "get uint",
    stopPropagation: "(): void",
    stopImmediatePropagation: "(): void",
    preventDefault: "(): void",
    isDefaultPrevented: "(): Boolean",
    clone: "(): Event",
    formatToString: "(String, ...*): String",
    toString: "(): String",
  },
};

// prettier-ignore
export const EventDispatcher: ClassTable = {
  name: "flash.events.EventDispatcher",
  implements: ["IEventDispatcher"],
  new: "(IEventDispatcher|null?)",
  members: {
    addEventListener: "(String, Function, Boolean?, int?, Boolean?): void",
    removeEventListener: "(String, Function, Boolean?): void",
    dispatchEvent: "(Event): Boolean",
    hasEventListener: "(String): Boolean",
    willTrigger: "(String): Boolean",
  },
};

// prettier-ignore
export const EventPhase: ClassTable = {
  name: "flash.events.EventPhase",
  statics: {
    CAPTURING_PHASE: "const uint",
    AT_TARGET: "const uint",
    BUBBLING_PHASE: "const uint",
  },
  new: "()",
};

// prettier-ignore
export const ExternalInterface: ClassTable = {
  name: "flash.external.ExternalInterface",
  statics: {
    objectID: "const String",
    available: "get Boolean",
    call: "(String, ...*): *",
    addCallback: "(String, Function|null): void",
  },
  new: "()",
};

// prettier-ignore
export const FocusEvent: ClassTable = {
  name: "flash.events.FocusEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, InteractiveObject|null?, Boolean?, uint?)",
  statics: {
    FOCUS_IN: "const String",
    FOCUS_OUT: "const String",
    KEY_FOCUS_CHANGE: "const String",
    MOUSE_FOCUS_CHANGE: "const String",
  },
  members: {
    relatedObject: "InteractiveObject",
    shiftKey: "Boolean",
    keyCode: "uint",
    isRelatedObjectInaccessible: "Boolean",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const Font: ClassTable = {
  name: "flash.text.Font",
  new: "()",
  statics: {
    enumerateFonts: "(Boolean?): Array",
    registerFont: "(Class): void",
  },
  members: {
    fontName: "get String",
    fontStyle: "get String",
    fontType: "get String",
    hasGlyphs: "(String): Boolean",
  },
};

// prettier-ignore
export const FontStyle: ClassTable = {
  name: "flash.text.FontStyle",
  statics: {
    BOLD: "const String",
    BOLD_ITALIC: "const String",
    ITALIC: "const String",
    REGULAR: "const String",
  },
  new: "()",
};

// prettier-ignore
export const FontType: ClassTable = {
  name: "flash.text.FontType",
  statics: {
    DEVICE: "const String",
    EMBEDDED: "const String",
  },
  new: "()",
};

// prettier-ignore
export const FrameLabel: ClassTable = {
  name: "flash.display.FrameLabel",
  extends: "EventDispatcher",
  new: "(String, int)",
  members: {
    name: "const String",
    frame: "const int",
  },
};

// prettier-ignore
export const FullScreenEvent: ClassTable = {
  name: "flash.events.FullScreenEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, Boolean?)",
  statics: {
    FULL_SCREEN: "const String",
  },
  members: {
    fullScreen: "const Boolean",
    clone: "(): Event",
    toString: "(): String",
  },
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
export const GlowFilter: ClassTable = {
  name: "flash.filters.GlowFilter",
  extends: "BitmapFilter",
  new: "(uint?, Number?, Number?, Number?, Number?, int?, Boolean?, Boolean?)",
  members: {
    color: "uint",
    alpha: "Number",
    blurX: "Number",
    blurY: "Number",
    strength: "Number",
    quality: "int",
    inner: "Boolean",
    knockout: "Boolean",
  },
};

// prettier-ignore
export const GradientBevelFilter: ClassTable = {
  name: "flash.filters.GradientBevelFilter",
  extends: "BitmapFilter",
  new: "(Number?, Number?, Array|null?, Array|null?, Array|null?, Number?, Number?, Number?, int?, String?, Boolean?)",
  members: {
    distance: "Number",
    angle: "Number",
    colors: "Array|null",
    alphas: "Array|null",
    ratios: "Array|null",
    blurX: "Number",
    blurY: "Number",
    strength: "Number",
    quality: "int",
    type: "String",
    knockout: "Boolean",
  },
};

// prettier-ignore
export const GradientGlowFilter: ClassTable = {
  name: "flash.filters.GradientGlowFilter",
  extends: "BitmapFilter",
  new: "(Number?, Number?, Array|null?, Array|null?, Array|null?, Number?, Number?, Number?, int?, String?, Boolean?)",
  members: {
    distance: "Number",
    angle: "Number",
    colors: "Array|null",
    alphas: "Array|null",
    ratios: "Array|null",
    blurX: "Number",
    blurY: "Number",
    strength: "Number",
    quality: "int",
    type: "String",
    knockout: "Boolean",
  },
};

// prettier-ignore
export const GradientType: ClassTable = {
  name: "flash.display.GradientType",
  statics: {
    LINEAR: "const String",
    RADIAL: "const String",
  },
  new: "()",
};

// prettier-ignore
export const Graphics: ClassTable = {
  name: "flash.display.Graphics",
  new: "()",
  members: {
    clear: "(): void",
    copyFrom: "(Graphics): void",
    lineStyle: "(Number?, uint?, Number?, Boolean?, String?, String|null?, String|null?, Number?): void",
    lineGradientStyle: "(String, Array, Array, Array, Matrix|null?, String?, String?, Number?): void",
    lineBitmapStyle: "(BitmapData, Matrix|null?, Boolean?, Boolean?): void",
    beginFill: "(uint, Number?): void",
    beginGradientFill: "(String, Array, Array, Array, Matrix|null?, String?, String?, Number?): void",
    beginBitmapFill: "(BitmapData, Matrix|null?, Boolean?, Boolean?): void",
    endFill: "(): void",
    moveTo: "(Number, Number): void",
    lineTo: "(Number, Number): void",
    curveTo: "(Number, Number, Number, Number): void",
    cubicCurveTo: "(Number, Number, Number, Number, Number, Number): void",
    drawRect: "(Number, Number, Number, Number): void",
    drawRoundRect: "(Number, Number, Number, Number, Number, Number?): void",
    drawRoundRectComplex: "(Number, Number, Number, Number, Number, Number, Number, Number): void",
    drawCircle: "(Number, Number, Number): void",
    drawEllipse: "(Number, Number, Number, Number): void",
    drawPath: "(Vector.<int>, Vector.<Number>, String?): void",
  },
};

// prettier-ignore
export const GraphicsPathCommand: ClassTable = {
  name: "flash.display.GraphicsPathCommand",
  statics: {
    NO_OP: "const uint",
    MOVE_TO: "const uint",
    LINE_TO: "const uint",
    CURVE_TO: "const uint",
    WIDE_MOVE_TO: "const uint",
    WIDE_LINE_TO: "const uint",
    CUBIC_CURVE_TO: "const uint",
  },
  new: "()",
};

// prettier-ignore
export const GraphicsPathWinding: ClassTable = {
  name: "flash.display.GraphicsPathWinding",
  statics: {
    EVEN_ODD: "const String",
    NON_ZERO: "const String",
  },
  new: "()",
};

// prettier-ignore
export const GridFitType: ClassTable = {
  name: "flash.text.GridFitType",
  statics: {
    NONE: "const String",
    PIXEL: "const String",
    SUBPIXEL: "const String",
  },
  new: "()",
};

// prettier-ignore
export const HTTPStatusEvent: ClassTable = {
  name: "flash.events.HTTPStatusEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, int?)",
  statics: {
    HTTP_STATUS: "const String",
  },
  members: {
    status: "const int",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const IBitmapDrawable: ClassTable = {
  name: "flash.display.IBitmapDrawable",
  isInterface: true,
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
export const IEventDispatcher: ClassTable = {
  name: "flash.events.IEventDispatcher",
  isInterface: true,
  members: {
    addEventListener: "(String, Function, Boolean?, int?, Boolean?): void",
    removeEventListener: "(String, Function, Boolean?): void",
    dispatchEvent: "(Event): Boolean",
    hasEventListener: "(String): Boolean",
    willTrigger: "(String): Boolean",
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
export const IME: ClassTable = {
  name: "flash.system.IME",
  statics: {
    enabled: "get Boolean set Boolean",
    conversionMode: "get String set String",
  },
  new: "()",
};

// prettier-ignore
export const IMEConversionMode: ClassTable = {
  name: "flash.system.IMEConversionMode",
  statics: {
    ALPHANUMERIC_FULL: "const String",
    ALPHANUMERIC_HALF: "const String",
    CHINESE: "const String",
    JAPANESE_HIRAGANA: "const String",
    JAPANESE_KATAKANA_FULL: "const String",
    JAPANESE_KATAKANA_HALF: "const String",
    KOREAN: "const String",
    UNKNOWN: "const String",
  },
  new: "()",
};

// prettier-ignore
export const IOError: ClassTable = {
  name: "flash.errors.IOError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const IOErrorEvent: ClassTable = {
  name: "flash.events.IOErrorEvent",
  extends: "ErrorEvent",
  statics: {
    DISK_ERROR: "const String",
    IO_ERROR: "const String",
    NETWORK_ERROR: "const String",
    VERIFY_ERROR: "const String",
  },
  members: {
    clone: "(): Event",
    toString: "(): String",
  },
  new: "(String, Boolean?, Boolean?, String?, int?)",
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
export const InteractiveObject: ClassTable = {
  name: "flash.display.InteractiveObject",
  extends: "DisplayObject",
  members: {
    mouseEnabled: "get Boolean set Boolean",
    doubleClickEnabled: "get Boolean set Boolean",
    tabEnabled: "get Boolean set Boolean",
    tabIndex: "get int set int",
    focusRect: "get * set *",
    contextMenu: "get ContextMenu set ContextMenu|null",
  },
  new: "()",
};

// prettier-ignore
export const InterpolationMethod: ClassTable = {
  name: "flash.display.InterpolationMethod",
  statics: {
    RGB: "const String",
    LINEAR_RGB: "const String",
  },
  new: "()",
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
export const JointStyle: ClassTable = {
  name: "flash.display.JointStyle",
  statics: {
    BEVEL: "const String",
    MITER: "const String",
    ROUND: "const String",
  },
  new: "()",
};

// prettier-ignore
export const Keyboard: ClassTable = {
  name: "flash.ui.Keyboard",
  statics: {
    BACKSPACE: "const uint",
    TAB: "const uint",
    ENTER: "const uint",
    COMMAND: "const uint",
    SHIFT: "const uint",
    CONTROL: "const uint",
    ALTERNATE: "const uint",
    CAPS_LOCK: "const uint",
    ESCAPE: "const uint",
    SPACE: "const uint",
    PAGE_UP: "const uint",
    PAGE_DOWN: "const uint",
    END: "const uint",
    HOME: "const uint",
    LEFT: "const uint",
    UP: "const uint",
    RIGHT: "const uint",
    DOWN: "const uint",
    INSERT: "const uint",
    DELETE: "const uint",
    NUMBER_0: "const uint",
    NUMBER_1: "const uint",
    NUMBER_2: "const uint",
    NUMBER_3: "const uint",
    NUMBER_4: "const uint",
    NUMBER_5: "const uint",
    NUMBER_6: "const uint",
    NUMBER_7: "const uint",
    NUMBER_8: "const uint",
    NUMBER_9: "const uint",
    A: "const uint",
    B: "const uint",
    C: "const uint",
    D: "const uint",
    E: "const uint",
    F: "const uint",
    G: "const uint",
    H: "const uint",
    I: "const uint",
    J: "const uint",
    K: "const uint",
    L: "const uint",
    M: "const uint",
    N: "const uint",
    O: "const uint",
    P: "const uint",
    Q: "const uint",
    R: "const uint",
    S: "const uint",
    T: "const uint",
    U: "const uint",
    V: "const uint",
    W: "const uint",
    X: "const uint",
    Y: "const uint",
    Z: "const uint",
    NUMPAD_0: "const uint",
    NUMPAD_1: "const uint",
    NUMPAD_2: "const uint",
    NUMPAD_3: "const uint",
    NUMPAD_4: "const uint",
    NUMPAD_5: "const uint",
    NUMPAD_6: "const uint",
    NUMPAD_7: "const uint",
    NUMPAD_8: "const uint",
    NUMPAD_9: "const uint",
    NUMPAD_MULTIPLY: "const uint",
    NUMPAD_ADD: "const uint",
    NUMPAD_ENTER: "const uint",
    NUMPAD_SUBTRACT: "const uint",
    NUMPAD_DECIMAL: "const uint",
    NUMPAD_DIVIDE: "const uint",
    F1: "const uint",
    F2: "const uint",
    F3: "const uint",
    F4: "const uint",
    F5: "const uint",
    F6: "const uint",
    F7: "const uint",
    F8: "const uint",
    F9: "const uint",
    F10: "const uint",
    F11: "const uint",
    F12: "const uint",
    F13: "const uint",
    F14: "const uint",
    F15: "const uint",
    SEMICOLON: "const uint",
    EQUAL: "const uint",
    COMMA: "const uint",
    MINUS: "const uint",
    PERIOD: "const uint",
    SLASH: "const uint",
    BACKQUOTE: "const uint",
    LEFTBRACKET: "const uint",
    BACKSLASH: "const uint",
    RIGHTBRACKET: "const uint",
    QUOTE: "const uint",
    capsLock: "get Boolean",
    numLock: "get Boolean",
  },
  new: "()",
};

// prettier-ignore
export const KeyboardEvent: ClassTable = {
  name: "flash.events.KeyboardEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, uint?, uint?, uint?, Boolean?, Boolean?, Boolean?)",
  statics: {
    KEY_DOWN: "const String",
    KEY_UP: "const String",
  },
  members: {
    charCode: "uint",
    keyCode: "uint",
    keyLocation: "uint",
    ctrlKey: "Boolean",
    altKey: "Boolean",
    shiftKey: "Boolean",
    updateAfterEvent: "(): void",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const LineScaleMode: ClassTable = {
  name: "flash.display.LineScaleMode",
  statics: {
    HORIZONTAL: "const String",
    NONE: "const String",
    NORMAL: "const String",
    VERTICAL: "const String",
  },
  new: "()",
};

// prettier-ignore
export const Loader: ClassTable = {
  name: "flash.display.Loader",
  extends: "DisplayObjectContainer",
  new: "()",
  members: {
    contentLoaderInfo: "get LoaderInfo",
    content: "get DisplayObject",
    load: "(URLRequest, LoaderContext|null?): void",
    loadBytes: "(ByteArray, LoaderContext|null?): void",
    close: "(): void",
    unload: "(): void",
    unloadAndStop: "(Boolean?): void",
  },
};

// prettier-ignore
export const LoaderContext: ClassTable = {
  name: "flash.system.LoaderContext",
  new: "(Boolean?, ApplicationDomain|null?, SecurityDomain|null?)",
  members: {
    allowCodeImport: "Boolean",
    checkPolicyFile: "Boolean",
    applicationDomain: "ApplicationDomain|null",
    securityDomain: "SecurityDomain|null",
  },
};

// prettier-ignore
export const LoaderInfo: ClassTable = {
  name: "flash.display.LoaderInfo",
  extends: "EventDispatcher",
  members: {
    sharedEvents: "const EventDispatcher",
    uncaughtErrorEvents: "const EventDispatcher",
    sameDomain: "const Boolean",
    childAllowsParent: "const Boolean",
    parentAllowsChild: "const Boolean",
    loader: "get Loader",
    content: "get DisplayObject",
    url: "get String",
    loaderURL: "get String",
    bytesLoaded: "get uint",
    bytesTotal: "get uint",
    contentType: "get String",
    parameters: "get Object",
    applicationDomain: "get ApplicationDomain",
    width: "get int",
    height: "get int",
    frameRate: "get Number",
    swfVersion: "get uint",
    actionScriptVersion: "get uint",
  },
  new: "(IEventDispatcher|null?)",
};

// prettier-ignore
export const LocalConnection: ClassTable = {
  name: "flash.net.LocalConnection",
  extends: "EventDispatcher",
  new: "()",
  statics: {
    isSupported: "const Boolean",
  },
  members: {
    domain: "const String",
    client: "Object",
    connect: "(String): void",
    close: "(): void",
    send: "(String, String, ...*): void",
    allowDomain: "(...*): void",
    allowInsecureDomain: "(...*): void",
  },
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
export const MorphShape: ClassTable = {
  name: "flash.display.MorphShape",
  extends: "DisplayObject",
  new: "()",
};

// prettier-ignore
export const Mouse: ClassTable = {
  name: "flash.ui.Mouse",
  statics: {
    supportsCursor: "const Boolean",
    cursor: "get String set String",
    hide: "(): void",
    show: "(): void",
  },
  new: "()",
};

// prettier-ignore
export const MouseCursor: ClassTable = {
  name: "flash.ui.MouseCursor",
  statics: {
    ARROW: "const String",
    AUTO: "const String",
    BUTTON: "const String",
    HAND: "const String",
    IBEAM: "const String",
  },
  new: "()",
};

// prettier-ignore
export const MouseEvent: ClassTable = {
  name: "flash.events.MouseEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, Number?, Number?, InteractiveObject|null?, Boolean?, Boolean?, Boolean?, Boolean?, int?)",
  statics: {
    CLICK: "const String",
    CONTEXT_MENU: "const String",
    DOUBLE_CLICK: "const String",
    MIDDLE_CLICK: "const String",
    MIDDLE_MOUSE_DOWN: "const String",
    MIDDLE_MOUSE_UP: "const String",
    MOUSE_DOWN: "const String",
    MOUSE_MOVE: "const String",
    MOUSE_OUT: "const String",
    MOUSE_OVER: "const String",
    MOUSE_UP: "const String",
    MOUSE_WHEEL: "const String",
    RELEASE_OUTSIDE: "const String",
    RIGHT_CLICK: "const String",
    RIGHT_MOUSE_DOWN: "const String",
    RIGHT_MOUSE_UP: "const String",
    ROLL_OUT: "const String",
    ROLL_OVER: "const String",
  },
  members: {
    localX: "Number",
    localY: "Number",
    relatedObject: "InteractiveObject",
    ctrlKey: "Boolean",
    altKey: "Boolean",
    shiftKey: "Boolean",
    buttonDown: "Boolean",
    delta: "int",
    isRelatedObjectInaccessible: "Boolean",
    movementX: "Number",
    movementY: "Number",
    stageX: "get Number",
    stageY: "get Number",
    updateAfterEvent: "(): void",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const MovieClip: ClassTable = {
  name: "flash.display.MovieClip",
  extends: "Sprite",
  isDynamic: true,
  members: {
    currentFrame: "get int",
    totalFrames: "get int",
    framesLoaded: "get int",
    isPlaying: "get Boolean",
    currentLabel: "get String",
    currentFrameLabel: "get String",
    currentLabels: "get Array",
    currentScene: "get Scene",
    scenes: "get Array",
    enabled: "get Boolean set Boolean",
    play: "(): void",
    stop: "(): void",
    gotoAndPlay: "(*, String|null?): void",
    gotoAndStop: "(*, String|null?): void",
    nextFrame: "(): void",
    prevFrame: "(): void",
    nextScene: "(): void",
    prevScene: "(): void",
    addFrameScript: "(...*): void",
  },
  new: "()",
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
export const NetStatusEvent: ClassTable = {
  name: "flash.events.NetStatusEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, Object?)",
  statics: {
    NET_STATUS: "const String",
  },
  members: {
    info: "Object",
    clone: "(): Event",
    toString: "(): String",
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
export const ObjectEncoding: ClassTable = {
  name: "flash.net.ObjectEncoding",
  statics: {
    AMF0: "const uint",
    AMF3: "const uint",
    DEFAULT: "const uint",
  },
  new: "()",
};

// prettier-ignore
export const PerspectiveProjection: ClassTable = {
  name: "flash.geom.PerspectiveProjection",
  members: {
    fieldOfView: "Number",
    focalLength: "Number",
    projectionCenter: "Point",
  },
  new: "()",
};

// prettier-ignore
export const PixelSnapping: ClassTable = {
  name: "flash.display.PixelSnapping",
  statics: {
    ALWAYS: "const String",
    AUTO: "const String",
    NEVER: "const String",
  },
  new: "()",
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
export const ProgressEvent: ClassTable = {
  name: "flash.events.ProgressEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, Number?, Number?)",
  statics: {
    PROGRESS: "const String",
    SOCKET_DATA: "const String",
  },
  members: {
    bytesLoaded: "Number",
    bytesTotal: "Number",
    clone: "(): Event",
    toString: "(): String",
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
export const Scene: ClassTable = {
  name: "flash.display.Scene",
  new: "(String, Array, int)",
  members: {
    name: "const String",
    labels: "const Array",
    numFrames: "const int",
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
export const Security: ClassTable = {
  name: "flash.system.Security",
  statics: {
    APPLICATION: "const String",
    LOCAL_TRUSTED: "const String",
    LOCAL_WITH_FILE: "const String",
    LOCAL_WITH_NETWORK: "const String",
    REMOTE: "const String",
    sandboxType: "get String",
    exactSettings: "get Boolean set Boolean",
    allowDomain: "(...*): void",
    allowInsecureDomain: "(...*): void",
    loadPolicyFile: "(String): void",
  },
  new: "()",
};

// prettier-ignore
export const SecurityDomain: ClassTable = {
  name: "flash.system.SecurityDomain",
  statics: {
    currentDomain: "const SecurityDomain",
  },
  new: "()",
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
export const SecurityErrorEvent: ClassTable = {
  name: "flash.events.SecurityErrorEvent",
  extends: "ErrorEvent",
  statics: {
    SECURITY_ERROR: "const String",
  },
  members: {
    clone: "(): Event",
    toString: "(): String",
  },
  new: "(String, Boolean?, Boolean?, String?, int?)",
};

// prettier-ignore
export const Shape: ClassTable = {
  name: "flash.display.Shape",
  extends: "DisplayObject",
  members: {
    graphics: "get Graphics",
  },
  new: "()",
};

// prettier-ignore
export const SharedObject: ClassTable = {
  name: "flash.net.SharedObject",
  extends: "EventDispatcher",
  members: {
    objectEncoding: "uint",
    client: "Object",
    data: "get Object",
    size: "get uint",
    setProperty: "(String, Object?): void",
    flush: "(int?): String",
    clear: "(): void",
    close: "(): void",
  },
  statics: {
    getLocal: "(String, String|null?, Boolean?): SharedObject",
  },
  new: "(IEventDispatcher|null?)",
};

// prettier-ignore
export const SharedObjectFlushStatus: ClassTable = {
  name: "flash.net.SharedObjectFlushStatus",
  statics: {
    FLUSHED: "const String",
    PENDING: "const String",
  },
  new: "()",
};

// prettier-ignore
export const SimpleButton: ClassTable = {
  name: "flash.display.SimpleButton",
  extends: "InteractiveObject",
  new: "(DisplayObject|null?, DisplayObject|null?, DisplayObject|null?, DisplayObject|null?)",
  members: {
    trackAsMenu: "Boolean",
    upState: "get DisplayObject set DisplayObject|null",
    overState: "get DisplayObject set DisplayObject|null",
    downState: "get DisplayObject set DisplayObject|null",
    hitTestState: "get DisplayObject set DisplayObject|null",
    enabled: "get Boolean set Boolean",
    useHandCursor: "get Boolean set Boolean",
    soundTransform: "get SoundTransform set SoundTransform",
  },
};

// prettier-ignore
export const Sound: ClassTable = {
  name: "flash.media.Sound",
  extends: "EventDispatcher",
  new: "(URLRequest|null?, SoundLoaderContext|null?)",
  members: {
    isBuffering: "const Boolean",
    length: "get Number",
    url: "get String",
    bytesLoaded: "get uint",
    bytesTotal: "get int",
    load: "(URLRequest, SoundLoaderContext|null?): void",
    close: "(): void",
    play: "(Number?, int?, SoundTransform|null?): SoundChannel",
  },
};

// prettier-ignore
export const SoundChannel: ClassTable = {
  name: "flash.media.SoundChannel",
  extends: "EventDispatcher",
  new: "()",
  members: {
    leftPeak: "const Number",
    rightPeak: "const Number",
    position: "get Number",
    soundTransform: "get SoundTransform set SoundTransform",
    stop: "(): void",
  },
};

// prettier-ignore
export const SoundLoaderContext: ClassTable = {
  name: "flash.media.SoundLoaderContext",
  new: "(Number?, Boolean?)",
  members: {
    bufferTime: "Number",
    checkPolicyFile: "Boolean",
  },
};

// prettier-ignore
export const SoundMixer: ClassTable = {
  name: "flash.media.SoundMixer",
  statics: {
    soundTransform: "get SoundTransform set SoundTransform",
    stopAll: "(): void",
    areSoundsInaccessible: "(): Boolean",
  },
  new: "()",
};

// prettier-ignore
export const SoundTransform: ClassTable = {
  name: "flash.media.SoundTransform",
  new: "(Number?, Number?)",
  members: {
    volume: "Number",
    leftToLeft: "Number",
    leftToRight: "Number",
    rightToLeft: "Number",
    rightToRight: "Number",
    pan: "get Number set Number",
  },
};

// prettier-ignore
export const SpreadMethod: ClassTable = {
  name: "flash.display.SpreadMethod",
  statics: {
    PAD: "const String",
    REFLECT: "const String",
    REPEAT: "const String",
  },
  new: "()",
};

// prettier-ignore
export const Sprite: ClassTable = {
  name: "flash.display.Sprite",
  extends: "DisplayObjectContainer",
  new: "()",
  members: {
    graphics: "get Graphics",
    buttonMode: "get Boolean set Boolean",
    useHandCursor: "get Boolean set Boolean",
    hitArea: "get Sprite|null set Sprite|null",
    soundTransform: "get SoundTransform set SoundTransform",
    dropTarget: "get DisplayObject|null",
    startDrag: "(Boolean?, Rectangle|null?): void",
    stopDrag: "(): void",
  },
};

// prettier-ignore
export const StackOverflowError: ClassTable = {
  name: "flash.errors.StackOverflowError",
  extends: "Error",
  isDynamic: true,
  new: "(*?, *?)",
};

// prettier-ignore
export const Stage: ClassTable = {
  name: "flash.display.Stage",
  extends: "DisplayObjectContainer",
  new: "()",
  members: {
    showDefaultContextMenu: "Boolean",
    fullScreenSourceRect: "Rectangle|null",
    name: "get String set String",
    stageWidth: "get int set int",
    stageHeight: "get int set int",
    fullScreenWidth: "get uint",
    fullScreenHeight: "get uint",
    color: "get uint",
    frameRate: "get Number set Number",
    scaleMode: "get String set String",
    align: "get String set String",
    quality: "get String set String",
    displayState: "get String set String",
    focus: "get InteractiveObject|null set InteractiveObject|null",
    stageFocusRect: "get Boolean set Boolean",
    invalidate: "(): void",
    isFocusInaccessible: "(): Boolean",
    addEventListener: "(String, Function, Boolean?, int?, Boolean?): void",
  },
};

// prettier-ignore
export const StageAlign: ClassTable = {
  name: "flash.display.StageAlign",
  statics: {
    TOP: "const String",
    BOTTOM: "const String",
    LEFT: "const String",
    RIGHT: "const String",
    TOP_LEFT: "const String",
    TOP_RIGHT: "const String",
    BOTTOM_LEFT: "const String",
    BOTTOM_RIGHT: "const String",
  },
  new: "()",
};

// prettier-ignore
export const StageDisplayState: ClassTable = {
  name: "flash.display.StageDisplayState",
  statics: {
    FULL_SCREEN: "const String",
    FULL_SCREEN_INTERACTIVE: "const String",
    NORMAL: "const String",
  },
  new: "()",
};

// prettier-ignore
export const StageQuality: ClassTable = {
  name: "flash.display.StageQuality",
  statics: {
    BEST: "const String",
    HIGH: "const String",
    LOW: "const String",
    MEDIUM: "const String",
  },
  new: "()",
};

// prettier-ignore
export const StageScaleMode: ClassTable = {
  name: "flash.display.StageScaleMode",
  statics: {
    EXACT_FIT: "const String",
    NO_BORDER: "const String",
    NO_SCALE: "const String",
    SHOW_ALL: "const String",
  },
  new: "()",
};

// prettier-ignore
export const StaticText: ClassTable = {
  name: "flash.text.StaticText",
  extends: "DisplayObject",
  members: {
    text: "get String",
  },
  new: "()",
};

// prettier-ignore
export const StatusEvent: ClassTable = {
  name: "flash.events.StatusEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, String?, String?)",
  statics: {
    STATUS: "const String",
  },
  members: {
    code: "String",
    level: "String",
    clone: "(): Event",
    toString: "(): String",
  },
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
export const StyleSheet: ClassTable = {
  name: "flash.text.StyleSheet",
  extends: "EventDispatcher",
  isDynamic: true,
  new: "()",
  members: {
    styleNames: "get Array",
    getStyle: "(String): Object",
    setStyle: "(String, Object): void",
    parseCSS: "(String): void",
    transform: "(Object): TextFormat",
    clear: "(): void",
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
export const System: ClassTable = {
  name: "flash.system.System",
  statics: {
    totalMemory: "const uint",
    useCodePage: "get Boolean set Boolean",
    setClipboard: "(String): void",
    gc: "(): void",
  },
  new: "()",
};

// prettier-ignore
export const TextEvent: ClassTable = {
  name: "flash.events.TextEvent",
  extends: "Event",
  new: "(String, Boolean?, Boolean?, String?)",
  statics: {
    LINK: "const String",
    TEXT_INPUT: "const String",
  },
  members: {
    text: "String",
    clone: "(): Event",
    toString: "(): String",
  },
};

// prettier-ignore
export const TextField: ClassTable = {
  name: "flash.text.TextField",
  extends: "InteractiveObject",
  new: "()",
  members: {
    text: "get String set String",
    htmlText: "get String set String",
    length: "get int",
    type: "get String set String",
    autoSize: "get String set String",
    textColor: "get uint set uint",
    backgroundColor: "get uint set uint",
    borderColor: "get uint set uint",
    background: "get Boolean set Boolean",
    border: "get Boolean set Boolean",
    condenseWhite: "get Boolean set Boolean",
    displayAsPassword: "get Boolean set Boolean",
    embedFonts: "get Boolean set Boolean",
    mouseWheelEnabled: "get Boolean set Boolean",
    multiline: "get Boolean set Boolean",
    wordWrap: "get Boolean set Boolean",
    selectable: "get Boolean set Boolean",
    maxChars: "get int set int",
    restrict: "get String set String|null",
    defaultTextFormat: "get TextFormat set TextFormat",
    styleSheet: "get StyleSheet|null set StyleSheet|null",
    textWidth: "get Number",
    textHeight: "get Number",
    numLines: "get int",
    scrollV: "get int set int",
    maxScrollV: "get int",
    bottomScrollV: "get int",
    scrollH: "get int set int",
    maxScrollH: "get int",
    caretIndex: "get int",
    selectionBeginIndex: "get int",
    selectionEndIndex: "get int",
    selectedText: "get String",
    alwaysShowSelection: "get Boolean set Boolean",
    antiAliasType: "get String set String",
    gridFitType: "get String set String",
    sharpness: "get Number set Number",
    thickness: "get Number set Number",
    appendText: "(String): void",
    replaceText: "(int, int, String): void",
    replaceSelectedText: "(String): void",
    setSelection: "(int, int): void",
    getTextFormat: "(int?, int?): TextFormat",
    setTextFormat: "(TextFormat, int?, int?): void",
    getLineMetrics: "(int): TextLineMetrics",
    getLineOffset: "(int): int",
    getLineLength: "(int): int",
    getLineText: "(int): String",
    getLineIndexOfChar: "(int): int",
    getLineIndexAtPoint: "(Number, Number): int",
    getCharIndexAtPoint: "(Number, Number): int",
    getCharBoundaries: "(int): Rectangle|null",
    addEventListener: "(String, Function, Boolean?, int?, Boolean?): void",
  },
};

// prettier-ignore
export const TextFieldAutoSize: ClassTable = {
  name: "flash.text.TextFieldAutoSize",
  statics: {
    CENTER: "const String",
    LEFT: "const String",
    NONE: "const String",
    RIGHT: "const String",
  },
  new: "()",
};

// prettier-ignore
export const TextFieldType: ClassTable = {
  name: "flash.text.TextFieldType",
  statics: {
    DYNAMIC: "const String",
    INPUT: "const String",
  },
  new: "()",
};

// prettier-ignore
export const TextFormat: ClassTable = {
  name: "flash.text.TextFormat",
  new: "(String|null?, Object?, Object?, Object?, Object?, Object?, String|null?, String|null?, String|null?, Object?, Object?, Object?, Object?)",
  members: {
    font: "String",
    size: "Object",
    color: "Object",
    bold: "Object",
    italic: "Object",
    underline: "Object",
    url: "String",
    target: "String",
    align: "String",
    leftMargin: "Object",
    rightMargin: "Object",
    indent: "Object",
    leading: "Object",
    blockIndent: "Object",
    bullet: "Object",
    kerning: "Object",
    letterSpacing: "Object",
    tabStops: "Array",
    display: "String",
  },
};

// prettier-ignore
export const TextFormatAlign: ClassTable = {
  name: "flash.text.TextFormatAlign",
  statics: {
    CENTER: "const String",
    JUSTIFY: "const String",
    LEFT: "const String",
    RIGHT: "const String",
  },
  new: "()",
};

// prettier-ignore
export const TextLineMetrics: ClassTable = {
  name: "flash.text.TextLineMetrics",
  new: "(Number, Number, Number, Number, Number, Number)",
  members: {
    x: "Number",
    width: "Number",
    height: "Number",
    ascent: "Number",
    descent: "Number",
    leading: "Number",
  },
};

// prettier-ignore
export const Timer: ClassTable = {
  name: "flash.utils.Timer",
  extends: "EventDispatcher",
  new: "(Number, int?)",
  members: {
    delay: "get Number set Number",
    repeatCount: "get int set int",
    currentCount: "get int",
    running: "get Boolean",
    start: "(): void",
    stop: "(): void",
    reset: "(): void",
  },
};

// prettier-ignore
export const TimerEvent: ClassTable = {
  name: "flash.events.TimerEvent",
  extends: "Event",
  statics: {
    TIMER: "const String",
    TIMER_COMPLETE: "const String",
  },
  members: {
    updateAfterEvent: "(): void",
    clone: "(): Event",
    toString: "(): String",
  },
  new: "(String, Boolean?, Boolean?)",
};

// prettier-ignore
export const Transform: ClassTable = {
  name: "flash.geom.Transform",
  new: "(DisplayObject)",
  members: {
    matrix: "get Matrix set Matrix",
    matrix3D: "get Matrix3D|null set Matrix3D|null",
    perspectiveProjection: "get PerspectiveProjection set PerspectiveProjection",
    colorTransform: "get ColorTransform set ColorTransform",
    concatenatedMatrix: "get Matrix",
    concatenatedColorTransform: "get ColorTransform",
    pixelBounds: "get Rectangle",
  },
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
export const URLLoader: ClassTable = {
  name: "flash.net.URLLoader",
  extends: "EventDispatcher",
  new: "(URLRequest|null?)",
  members: {
    data: "*",
    dataFormat: "String",
    bytesLoaded: "uint",
    bytesTotal: "uint",
    load: "(URLRequest): void",
    close: "(): void",
  },
};

// prettier-ignore
export const URLLoaderDataFormat: ClassTable = {
  name: "flash.net.URLLoaderDataFormat",
  statics: {
    BINARY: "const String",
    TEXT: "const String",
    VARIABLES: "const String",
  },
  new: "()",
};

// prettier-ignore
export const URLRequest: ClassTable = {
  name: "flash.net.URLRequest",
  new: "(String|null?)",
  members: {
    url: "String",
    data: "Object",
    contentType: "String",
    requestHeaders: "Array",
    method: "get String set String",
  },
};

// prettier-ignore
export const URLRequestHeader: ClassTable = {
  name: "flash.net.URLRequestHeader",
  new: "(String?, String?)",
  members: {
    name: "String",
    value: "String",
  },
};

// prettier-ignore
export const URLRequestMethod: ClassTable = {
  name: "flash.net.URLRequestMethod",
  statics: {
    GET: "const String",
    POST: "const String",
  },
  new: "()",
};

// prettier-ignore
export const URLVariables: ClassTable = {
  name: "flash.net.URLVariables",
  isDynamic: true,
  new: "(String|null?)",
  members: {
    decode: "(String): void",
    toString: "(): String",
  },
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
    splice: "(int, int?, ...T): Vector.<T>",
    slice: "(int?, int?): Vector.<T>",
    concat: "(...*): Vector.<T>",
    reverse: "(): Vector.<T>",
    sort: "(*): Vector.<T>",
    indexOf: "(*, int?): int",
    lastIndexOf: "(*, int?): int",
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
  "flash.net.navigateToURL": "(URLRequest, String|null?): void",
  "flash.net.sendToURL": "(URLRequest): void",
  "flash.system.fscommand": "(String, String?): void",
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
  "flash.utils.getTimer": "(): int",
  "flash.utils.setInterval": "(Function, Number, ...*): uint",
  "flash.utils.setTimeout": "(Function, Number, ...*): uint",
  "flash.utils.clearInterval": "(uint): void",
  "flash.utils.clearTimeout": "(uint): void",
};

/** Each class's members that ActionScript cannot see, and that a subclass must not replace. */
// prettier-ignore
export const RESERVED: Readonly<Record<string, readonly string[]>> = {
  BitmapData: ["of","source"],
  QName: ["of"],
  ByteArray: ["of","bytes","take","put"],
};

/** What does less than Flash's. */
// prettier-ignore
export const GAPS: Readonly<Record<string, string>> = {
  AccessibilityProperties: "is kept, and no screen reader hears of it",
  "GraphicsPathWinding.NON_ZERO": "fills as EVEN_ODD does",
  "InterpolationMethod.LINEAR_RGB": "mixes colours as RGB does",
  "DisplayObject.z": "is kept, and the object is drawn flat",
  "DisplayObject.rotationX": "is kept, and the object is drawn flat",
  "DisplayObject.rotationY": "is kept, and the object is drawn flat",
  "DisplayObject.scaleZ": "is kept, and the object is drawn flat",
  "DisplayObject.scale9Grid": "slices the shapes that are placed in it, and not what `graphics` has drawn",
  "LoaderInfo.uncaughtErrorEvents": "hears nothing: an error that no script catches goes to the page",
  "Loader.load": "plays no ActionScript 1 or 2 movie",
  "Loader.loadBytes": "shows a picture, but cannot play a SWF",
  "Loader.unloadAndStop": "stops the playheads and their sounds, but not timers and listeners",
  "SimpleButton.trackAsMenu": "is kept, and a release counts only on the button that was pressed",
  "Stage.showDefaultContextMenu": "is kept, and the browser's own menu shows",
  "Stage.fullScreenSourceRect": "is kept, and the whole stage fills the screen",
  "Event.ACTIVATE": "is never sent",
  "Event.CLEAR": "is never sent",
  "Event.COPY": "is never sent",
  "Event.CUT": "is never sent",
  "Event.DEACTIVATE": "is never sent",
  "Event.PASTE": "is never sent",
  "Event.SELECT_ALL": "is never sent",
  "Event.TAB_CHILDREN_CHANGE": "is never sent",
  "Event.TAB_ENABLED_CHANGE": "is never sent",
  "Event.TAB_INDEX_CHANGE": "is never sent",
  "MouseEvent.CONTEXT_MENU": "is never sent",
  "MouseEvent.MIDDLE_CLICK": "is never sent",
  "MouseEvent.MIDDLE_MOUSE_DOWN": "is never sent",
  "MouseEvent.MIDDLE_MOUSE_UP": "is never sent",
  "MouseEvent.RIGHT_CLICK": "is never sent",
  "MouseEvent.RIGHT_MOUSE_DOWN": "is never sent",
  "MouseEvent.RIGHT_MOUSE_UP": "is never sent",
  ExternalInterface: "reaches only the functions that the page gives to `mount`",
  PerspectiveProjection: "is kept, and every object is drawn flat",
  "Transform.matrix3D": "is always null: every object is drawn flat",
  "Transform.perspectiveProjection": "is kept, and every object is drawn flat",
  "SoundChannel.leftPeak": "is always 0",
  "SoundChannel.rightPeak": "is always 0",
  "SharedObject.objectEncoding": "is always AMF 3",
  "URLRequest.requestHeaders": "are kept, and not sent",
  "Security.loadPolicyFile": "does nothing: a movie reaches no server",
  "System.totalMemory": "is always 90 MB",
  "System.useCodePage": "is kept, and text is read as Unicode",
  IME: "is never enabled: the browser's own input method works, and no script can steer it",
  "Font.registerFont": "does nothing: a text field finds the fonts of its own SWF, and no others",
  "TextField.alwaysShowSelection": "is kept, and only the field that has the focus has a selection",
  "TextField.antiAliasType": "is kept, and letters are smoothed as the browser does it",
  "TextField.gridFitType": "is kept, and letters are smoothed as the browser does it",
  "TextField.sharpness": "is kept, and letters are smoothed as the browser does it",
  "TextField.thickness": "is kept, and letters are smoothed as the browser does it",
  ContextMenu: "can be built, but the browser's own menu is the one that shows",
  "ByteArray.defaultObjectEncoding": "is always AMF 3",
  "ByteArray.objectEncoding": "is always AMF 3",
  sendToURL: "reaches no server, but only the function that `withFiles` is given",
  fscommand: "reaches only the function that the page gives to `mount`",
  describeType: "gives no metadata",
};
