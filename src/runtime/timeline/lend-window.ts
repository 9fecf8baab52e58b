// TweenJS reads `window.performance` as it loads, and Node and workers have no window.
const scope = globalThis as { window?: unknown };
const isLent = !('window' in scope);
if (isLent) scope.window = globalThis;

/** Other libraries take a `window` to mean a page, so it must not stay. */
export function takeWindowBack(): void {
  if (isLent) delete scope.window;
}
