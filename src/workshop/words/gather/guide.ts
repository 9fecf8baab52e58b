/** The page beside the table: how to fill it in, which fonts the movie has, and what its scripts write. */
import { addTo } from '../../../swf/read/tidy';
import { inMarkdown } from '../../project/report';
import { FONTS_FOLDER, type FontMeasures, TABLE_FILE, fontLabel } from '../catalog';
import type { ScriptWords } from './script-words';

const MOST_LETTERS_SHOWN = 120;
const LONGEST_QUOTE = 100;

export function guideText(fonts: readonly FontMeasures[], scripts: readonly ScriptWords[]): string {
  return `# Words

\`${TABLE_FILE}\` has every phrase of the movie's static text and text fields, once. Open it in a spreadsheet or hand it to a
translator, and save it as "CSV UTF-8". \`npm start\`, \`npm run build\` and \`npm test\` say which phrases need attention.

| Column | Write |
| --- | --- |
| \`translation\` | The new words. Empty keeps the original, and \`<none>\` shows nothing. Keep tags such as \`<1>\` and \`</1>\` round the words that are to stand out. |
| \`align\` | \`left\`, \`center\` or \`right\`, if the phrase does not stay where it should |
| \`width\` | The pixels that it may take, if it comes out too small or too wide. Longer words are set smaller, and never cut off. |

The notes say for about how many letters there is room at full size. To give one of the symbols under "also" other words than the rest, add a row with its name as the \`id\`.

## Fonts

A SWF holds only some letters of each font. Put a full TTF, OTF or WOFF file in \`${FONTS_FOLDER}\`, named as below. Changed phrases, and
text fields, are then set in it. A file named \`default\` (and \`default Bold\`) serves wherever a font lacks letters. Until then the
device's own font stands in. The outlines of the letters go into your site, so see that the font's licence allows that.

${fontTable(fonts)}

## Words that scripts write

These strings look as if players read them. They are not in the table: change each in its file, and see first that no script
compares it with something. Text that the movie loads is in \`files/\`, and words that were drawn are art.

${scriptList(scripts)}
`;
}

function fontTable(fonts: readonly FontMeasures[]): string {
  const letters = new Map<string, string[]>();
  for (const font of fonts) addTo(letters, fontLabel(font), Object.keys(font.advances).join(''));
  const rows = [...letters].map(([label, all]) => {
    const visible = [...new Set(all.join('').match(/[^\s\p{C}]/gu))].sort();
    const shown =
      visible.length > MOST_LETTERS_SHOWN ? `${visible.length} letters` : visible.join('');
    return `| ${inMarkdown(label)}.ttf | ${inMarkdown(shown)} |`;
  });
  if (rows.length === 0) return 'This movie embeds no font.';
  return ['| File | The SWF has |', '| --- | --- |', ...rows.sort()].join('\n');
}

function scriptList(scripts: readonly ScriptWords[]): string {
  const items = scripts.map(({ file, line, literal }) => {
    const quote = literal.length > LONGEST_QUOTE ? `${literal.slice(0, LONGEST_QUOTE)}…` : literal;
    return `- ${inMarkdown(`${file}:${line} ${quote}`)}`;
  });
  return items.join('\n') || 'None was found.';
}
