/** Makes a project's `src/touch-pad.ts` from the keys that its scripts read. */
import { libraryOf } from '../../runtime/symbols/symbol';
import type { SwfMovie } from '../../swf/read';
import { quoted } from '../../translator/print/typescript';
import type { Script } from '../../translator/tree';
import { TABLE_FILE } from '../words/catalog';
import { keysInClasses } from './class-keys';
import { keyPressesIn, keysInScripts } from './key-uses';
import { type Layout, layoutOf } from './layout';

export const PAD_FILE = 'src/touch-pad.ts';

export interface Scripted {
  readonly movie: SwfMovie;
  /** By name. Components are left out: their keys move the focus, and play no game. */
  readonly ownScripts: ReadonlyMap<string, readonly Script[]>;
}

/** Call it once the table of words is among the files. A title with no keys gets no file. */
export function writePad(
  parts: readonly Scripted[],
  files: Map<string, string | Uint8Array>,
): void {
  const uses = [
    ...keysInClasses(files),
    ...keysInScripts(parts.flatMap(({ ownScripts }) => [...ownScripts.values()].flat())),
    ...parts.flatMap(({ movie, ownScripts }) =>
      keyPressesIn(movie.stage, (name) => ownScripts.get(name)),
    ),
  ];
  const hasInputFields = parts.some(({ movie }) =>
    libraryOf(movie.stage).some((symbol) => symbol.kind === 'textField' && symbol.input),
  );
  // Without the table's own quotation marks, which would make a phrase of one letter look like a key.
  const text = String(files.get(TABLE_FILE) ?? '')
    .replaceAll('""', "'")
    .replaceAll('"', '');
  const layout = layoutOf(uses, { text, hasInputFields });
  if (layout) files.set(PAD_FILE, padModule(layout));
}

function padModule({ left, right, more, leftOff }: Layout): string {
  const source = (control: Layout['left'][0]): string => {
    if (typeof control === 'number') return String(control);
    if (typeof control === 'string') return quoted(control === ' ' ? 'Space' : control);
    return `{ ${Object.entries(control)
      .map(([way, key]) => `${way}: ${source(key)}`)
      .join(', ')} }`;
  };
  const listed = (controls: Layout['left']): string => controls.map(source).join(', ');
  const note = `  // The movie also reads ${listed(leftOff)}, which seem to be spare keys or cheats.\n`;
  return `import { touchPad } from 'nine-stones';

// Shown on touch screens. Move keys about, or name one: { key: 'Space', label: 'Jump' }.
// To turn it off: export const pad = undefined;
export const pad = touchPad({
  left: [${listed(left)}],
  right: [${listed(right)}],
  // Behind the ••• button.
  more: [${listed(more)}],
${leftOff.length > 0 ? note : ''}});
`;
}
