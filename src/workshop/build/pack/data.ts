/** What the packer must know of the plain data that symbols are. */

/** A file inside an address. A movie's own text may start in the same way, and must stay as it is. */
export function isMedia(text: string): boolean {
  if (!text.startsWith('data:')) return false;
  const { type, bytes } = fileIn(text);
  return text === `data:${type};base64,${bytes.toString('base64')}`;
}

export function fileIn(address: string): { type: string; bytes: Buffer } {
  const [type = ''] = address.slice('data:'.length, address.indexOf(',')).split(';');
  return { type, bytes: Buffer.from(address.slice(address.indexOf(',') + 1), 'base64') };
}

export function isPicture(address: string): boolean {
  return address.startsWith('data:image/');
}

export function isPath(list: readonly unknown[]): list is unknown[][] {
  const [first] = list;
  return Array.isArray(first) && first[0] === 'M';
}

/** The objects that are met more than once. It throws at anything that is not plain data. */
export function sharedIn(stage: object): Set<object> {
  const [met, shared] = [new Set<object>(), new Set<object>()];
  const visit = (value: unknown, key: string, owner: unknown): void => {
    if (typeof value !== 'object' && typeof value !== 'function') return;
    if (value === null) return;
    const isList = Array.isArray(value);
    // Points and colours' channels are shorter than a reference to them.
    if (isList && value.every((item) => typeof item !== 'object' && typeof item !== 'function'))
      return;
    if (met.has(value)) return void shared.add(value);
    met.add(value);
    if (isList && isPath(value)) return;
    // By its prototype's own prototype, which holds for an object of any realm.
    if (
      !isList &&
      Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) !== null
    ) {
      throw new Error(
        `"${key}" in ${String(owner)} is not plain data, so it cannot be packed. Make it in a script`,
      );
    }
    const fields = value as Record<string, unknown>;
    const inner =
      'kind' in fields && typeof fields.name === 'string' ? `symbol "${fields.name}"` : owner;
    for (const name in fields) visit(fields[name], isList ? key : name, inner);
  };
  visit(stage, '', 'the stage');
  return shared;
}
