/** The line of the ActionScript that starts the script or function that a line of its port starts. Both count from 1. */
export function originalLine(actionScript: string, typeScript: string, line: number): number {
  const ported = typeScript.split('\n').slice(0, line);
  const script = [...ported.join('\n').matchAll(/^export function (\w+)/gm)].at(-1)?.[1];
  const lines = actionScript.split('\n');
  const start = lines.findIndex((text) => text.startsWith(`// ${script}:`));
  const inner = /fn\(function (\w+)/.exec(ported.at(-1) ?? '')?.[1];
  if (start < 0 || inner === undefined) return Math.max(start, 0) + 1;
  const declaration = new RegExp(`\\bfunction ${inner}\\b|\\b${inner} = function\\b`);
  const found = lines.findIndex((text, at) => at > start && declaration.test(text));
  return Math.max(start, found) + 1;
}
