/**
 * Paths such as `_root.hero._x`. Each is made once: a state has thousands, the same in every frame, and a
 * map finds a string that it has met far sooner than an equal one.
 */

const MOST_KEPT = 200_000;

function remembering(join: (path: string, name: string) => string): typeof join {
  const known = new Map<string, Map<string, string>>();
  let count = 0;
  return (path, name) => {
    let inner = known.get(path);
    let joined = inner?.get(name);
    if (joined !== undefined) return joined;
    if (++count % MOST_KEPT === 0) known.clear();
    if (!inner) known.set(path, (inner = new Map<string, string>()));
    inner.set(name, (joined = join(path, name)));
    return joined;
  };
}

export const childPath = remembering((path, name) => `${path}.${name}`);

export const memberPath = remembering((path, name) => {
  if (/^[a-z_$][\w$]*$/i.test(name)) return `${path}.${name}`;
  return `${path}[${/^\d+$/.test(name) ? name : JSON.stringify(name)}]`;
});
