/** Which code is likely to be behind a difference. */
import type { CodePart, Survey } from '../plays/scout';
import type { Finding } from './compare';

const MOST_NAMED = 3;

/**
 * The survey must have been taken at the finding's frame. Code that has been edited is named first. With
 * none, the edit is in a symbol or in data, and the code that has just used the value is named.
 */
export function suspectsOf(
  { frame, change }: Finding,
  { code }: Survey,
  acceptedCode: ReadonlySet<number>,
  sourceOf: (file: string) => string,
): string {
  const name = /(\w+)(\[[^\]]*\])*$/.exec(change?.path ?? '')?.[1];
  const mentions = ({ file, line, lastLine }: CodePart): boolean =>
    name !== undefined &&
    new RegExp(`\\b${name}\\b`).test(
      sourceOf(file)
        .split('\n')
        .slice(line - 1, lastLine)
        .join(),
    );
  const ran = code
    .filter(({ kind, lastRun }) => kind !== 'branch' && lastRun)
    .sort((a, b) => (b.lastRun?.order ?? 0) - (a.lastRun?.order ?? 0));
  const edited = ran.filter(({ digest = 0 }) => !acceptedCode.has(digest));
  if (edited.length > 0) return `Edited, and run by then: ${listOf(edited)}`;
  const users = ran.filter((part) => part.lastRun?.frame === frame.frame && mentions(part));
  const none = 'No script that has run by then is edited';
  return users.length > 0
    ? `${none}. In that frame \`${name}\` is used by ${listOf(users)}`
    : `${none}.`;
}

function listOf(parts: readonly CodePart[]): string {
  const named = parts
    .slice(0, MOST_NAMED)
    .map(({ file, line, innerName, name = innerName }) => `${file}:${line} ${name ?? ''}`.trim());
  return (
    named.join(', ') + (parts.length > MOST_NAMED ? `, and ${parts.length - MOST_NAMED} more` : '')
  );
}
