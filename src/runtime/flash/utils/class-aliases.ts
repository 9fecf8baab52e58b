import { type Class, ReferenceError, numbered, perMovie, required } from '../language';

const aliases = perMovie(() => new Map<string, Class>());

/**
 * Lets `writeObject` and `readObject` keep an instance's class.
 * @package flash.net
 */
export function registerClassAlias(alias: string, type: Class): void {
  aliases().set(required(alias, 'aliasName'), required(type, 'classObject'));
}

/** @package flash.net */
export function getClassByAlias(alias: string): Class {
  const type = classByAlias(required(alias, 'aliasName'));
  if (!type) throw numbered(ReferenceError, 1014, `Class ${alias} could not be found.`);
  return type;
}

export function classByAlias(alias: string): Class | undefined {
  return aliases().get(alias);
}

/** It is empty for a class that has none. */
export function aliasOf(type: Class | null): string {
  return [...aliases()].findLast(([, one]) => one === type)?.[0] ?? '';
}
