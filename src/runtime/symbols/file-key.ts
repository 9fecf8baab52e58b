/**
 * The one spelling of all the addresses that found the same file on Windows: its path from the
 * movie's folder, in lower case, with forward slashes and no query. A leading slash stands for that
 * folder too. An address of another host, of a drive or above the folder has no key.
 */
export function fileKey(address: string): string | undefined {
  const path = decoded(address.replace(/[?#].*/s, '')).trim();
  if (/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(path)) return undefined;
  const steps: string[] = [];
  for (const step of path.normalize().toLowerCase().split(/[/\\]/)) {
    if (step !== '..') {
      if (step !== '' && step !== '.') steps.push(step);
    } else if (steps.pop() === undefined) return undefined;
  }
  return steps.join('/');
}

/** The key of a file itself, in whose path `#`, `?` and `%` are characters like any other. */
export function keyOfPath(path: string): string {
  return fileKey(path.replace(/[%#?:]/g, encodeURIComponent)) ?? path;
}

/** A per cent sign that starts no escape stands for itself. */
function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
