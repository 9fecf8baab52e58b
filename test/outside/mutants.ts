import type { ProjectFiles } from '../../src/workshop/lockstep/port/messages';
import type { Survey } from '../../src/workshop/plays/scout';

const SWAPS = {
  ' + ': ' - ',
  ' - ': ' + ',
  ' * ': ' / ',
  ' / ': ' * ',
  ' += ': ' -= ',
  ' -= ': ' += ',
  ' < ': ' > ',
  ' > ': ' < ',
  ' === ': ' !== ',
  ' && ': ' || ',
  true: 'false',
  false: 'true',
  'stop()': 'play()',
  'play()': 'stop()',
  gotoAndStop: 'gotoAndPlay',
  gotoAndPlay: 'gotoAndStop',
};

/** Strings come first, so that nothing in one is taken for a token. */
const TOKEN =
  /'(?:\\.|[^'\\])*'| (?:[-+*/<>]|[-+]=|===|&&) |\b(?:true|false|gotoAnd(?:Stop|Play)|\d+(?:\.\d+)?)\b|\b(?:stop|play)\(\)/g;

/** Every change of one token in a line that ran. A number rises by one. */
export function changesIn(files: ProjectFiles, { code }: Survey) {
  return [...new Set(code.map(({ file }) => file))].flatMap((file) => {
    const parts = code.filter((part) => part.file === file);
    const lines = String(files.get(file)).split('\n');
    return lines.flatMap((text, index) => {
      const around = parts.filter(({ line, lastLine }) => line <= index + 1 && index < lastLine);
      const isComment = /^\s*(\/\/|\/?\*)/.test(text);
      if (isComment || around.length === 0 || around.some(({ lastRun }) => !lastRun)) return [];
      return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index: at }) => {
        const other = /^\d/.test(token) ? `${Number(token) + 1}` : SWAPS[token];
        if (!other) return [];
        const changed = text.slice(0, at) + other + text.slice(at + token.length);
        const what = `${file}:${index + 1}, ${token.trim()} to ${other.trim()}: ${changed.trim()}`;
        return { file, line: index + 1, what, source: () => lines.with(index, changed).join('\n') };
      });
    });
  });
}
