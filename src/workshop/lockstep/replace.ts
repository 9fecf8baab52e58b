type Method = (...given: never[]) => unknown;

/** Puts a function in a method's place, and hands it the method. */
export function replace<Name extends string, Target extends Record<Name, Method>>(
  prototype: Target,
  name: Name,
  replacement: (
    target: Target,
    given: Parameters<Target[Name]>,
    original: Target[Name],
  ) => ReturnType<Target[Name]>,
): void {
  const original = prototype[name];
  Reflect.set(prototype, name, function (this: Target, ...given: Parameters<Target[Name]>) {
    return replacement(this, given, original.bind(this) as Target[Name]);
  });
}
