import * as api from '../api';
import { defineClass } from '../language';

export class Endian {
  static {
    defineClass(this, api.Endian);
  }

  static readonly BIG_ENDIAN = 'bigEndian';
  static readonly LITTLE_ENDIAN = 'littleEndian';
}

export class CompressionAlgorithm {
  static {
    defineClass(this, api.CompressionAlgorithm);
  }

  static readonly DEFLATE = 'deflate';
  static readonly ZLIB = 'zlib';
}
