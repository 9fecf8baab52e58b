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
export const ClassClass: ClassTable = {
  name: "Class",
  isDynamic: true,
  isCompanion: true,
  members: {
    prototype: "get *",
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
export const VerifyError: ClassTable = {
  name: "VerifyError",
  extends: "Error",
  isDynamic: true,
  members: {
    name: "*",
  },
  new: "(*?, *?)",
};

/** The packages' functions and constants. */
// prettier-ignore
export const GLOBALS: MemberTable = {
};

/** Each class's members that ActionScript cannot see, and that a subclass must not replace. */
// prettier-ignore
export const RESERVED: Readonly<Record<string, readonly string[]>> = {
};

/** What does less than Flash's. */
// prettier-ignore
export const GAPS: Readonly<Record<string, string>> = {
};
