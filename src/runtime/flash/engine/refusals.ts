/** The errors with which Flash's classes refuse a call, by their own numbers and words. */
import { numbered, required, ArgumentError, RangeError } from '../language';

export function outOfBounds(): Error {
  return numbered(RangeError, 2006, 'The supplied index is out of bounds.');
}

export function notInstantiable(className: string): Error {
  return numbered(ArgumentError, 2012, `${className}$ class cannot be instantiated.`);
}

export function oneOf<Word extends string>(
  words: readonly Word[],
  given: string,
  parameter: string,
): Word {
  required(given, parameter);
  const word = words.find((one) => one === given);
  if (word !== undefined) return word;
  throw numbered(ArgumentError, 2008, `Parameter ${parameter} must be one of the accepted values.`);
}
