import * as api from '../api';
import { Error, defineClass } from '../language';

/** @dynamic */
export class IOError extends Error {
  static {
    defineClass(this, api.IOError);
  }
}

/** @dynamic */
export class EOFError extends IOError {
  static {
    defineClass(this, api.EOFError);
  }
}

/** @dynamic */
export class IllegalOperationError extends Error {
  static {
    defineClass(this, api.IllegalOperationError);
  }
}

/** @dynamic */
export class InvalidSWFError extends Error {
  static {
    defineClass(this, api.InvalidSWFError);
  }
}

/** @dynamic */
export class MemoryError extends Error {
  static {
    defineClass(this, api.MemoryError);
  }
}

/** @dynamic */
export class ScriptTimeoutError extends Error {
  static {
    defineClass(this, api.ScriptTimeoutError);
  }
}

/** @dynamic */
export class StackOverflowError extends Error {
  static {
    defineClass(this, api.StackOverflowError);
  }
}
