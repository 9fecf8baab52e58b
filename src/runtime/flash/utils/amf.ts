/** What the reader and the writer of Adobe's Action Message Format, version 3, agree on. */
import { RangeError, numbered } from '../language';

/** The byte with which each value starts. */
export const MARKERS = {
  undefined: 0,
  null: 1,
  false: 2,
  true: 3,
  integer: 4,
  double: 5,
  string: 6,
  xmlDocument: 7,
  date: 8,
  array: 9,
  object: 10,
  xml: 11,
  bytes: 12,
  ints: 13,
  uints: 14,
  doubles: 15,
  objects: 16,
  dictionary: 17,
} as const;

/** Flags in an object's header, above which comes the count of its fields. */
export const HEADER = { newObject: 1, newShape: 2, externalizable: 4, dynamic: 8 } as const;
export const HEADER_FLAGS = 4;

/** AMF's numbers are big-endian, whatever the array's are. */
export function inNetworkOrder<Result>(stream: { endian: string }, work: () => Result): Result {
  const { endian } = stream;
  stream.endian = 'bigEndian';
  try {
    return work();
  } finally {
    stream.endian = endian;
  }
}

export function outOfBounds(): Error {
  return numbered(RangeError, 2006, 'The supplied index is out of bounds.');
}
