/** Finds the keys that ActionScript 3 reads, by the usual forms that they take in its translation. */
import { addTo } from '../../swf/read/tidy';
import { type KeyUse, keysOfCodes } from './key-uses';
import { codeNamed } from './key-values';

const OWN_CLASS = /^(movies\/[^/]+\/)?classes\/.*\.ts$/;
const STORE = /(\w+)(?:: \w+)? = (\d+|[\w.]+\.\w+);/g;
/** A comparison with an event's code, or a question such as `isDown(37)` or `keys[37]`. */
const ASKED = /key_?code [=!]==? ([\w.]+)|(?:key|isdown|pressed)\w*[([]([\w.]+)[)\]]/gi;
const SWITCH = /^( *)switch \(.*key(_?code)?\)/i;
const CASE = /^( *)case ([\w.]+):/;

export function keysInClasses(files: ReadonlyMap<string, string | Uint8Array>): KeyUse[] {
  const sources = [...files].flatMap(([path, source]) =>
    OWN_CLASS.test(path) && typeof source === 'string' ? source : [],
  );
  if (!sources.some((source) => /\bKeyboardEvent\b/.test(source))) return [];
  const stored = new Map<string, string[]>();
  for (const source of sources)
    for (const [, name = '', value = ''] of source.matchAll(STORE)) addTo(stored, name, value);
  const codesOf = (operand: string, steps = 2): number[] => {
    const name = operand.slice(operand.lastIndexOf('.') + 1);
    if (/^\d+$/.test(operand)) return [Number(operand)];
    if (operand.startsWith('Keyboard.')) return [codeNamed(name) ?? 0];
    return steps > 0 ? (stored.get(name) ?? []).flatMap((value) => codesOf(value, steps - 1)) : [];
  };

  return sources.flatMap((source, file) => {
    const lines = source.split('\n');
    let caseIndent: number | undefined;
    return lines.flatMap((line, at) => {
      const [, switchIndent] = SWITCH.exec(line) ?? [];
      if (switchIndent !== undefined) caseIndent = switchIndent.length + 2;
      else if (line.trim() && line.search(/\S/) < (caseIndent ?? 0)) caseIndent = undefined;
      const [, indent, label = ''] = CASE.exec(line) ?? [];
      const isCase = indent !== undefined && indent.length === caseIndent;
      const operands = isCase ? [label] : [...line.matchAll(ASKED)].map(([, a, b]) => a ?? b ?? '');
      // Cases that fall through, and the two sides of `||`, end at the same line.
      let last = at;
      while (isCase ? CASE.test(lines[last + 1] ?? '') : lines[last]?.endsWith('||')) last++;
      const effect = line.includes('&&') ? undefined : `${file} ${last}`;
      return operands.flatMap((operand) => {
        const keys = keysOfCodes([...new Set(codesOf(operand))]);
        return keys.map((key) => ({ key, effect: keys.length === 1 ? effect : undefined }));
      });
    });
  });
}
