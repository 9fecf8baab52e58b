import { element } from '../../runtime/player/dom';
import type { ClipSymbol, Layer } from '../../runtime/symbols/symbol';
import { inline, paragraph } from './parts';

/** A small picture of a symbol's timeline, in the signs that Flash's own panel uses. */
export function timelineFigure({ name, frames, layers }: ClipSymbol): HTMLElement {
  const numbers = Array.from({ length: frames }, (_, index) => index + 1);
  const ruler = numbers.map((frame) => element('th', { scope: 'col' }, String(frame)));
  const rows = layers.map((layer) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, layer.name),
      ...numbers.map((frame) => frameCell(layer, frame)),
    ),
  );
  return element(
    'figure',
    { class: 'timeline' },
    element('figcaption', {}, ...inline(`The timeline of \`${name}\``)),
    element('table', {}, element('tr', {}, element('td'), ...ruler), ...rows),
    paragraph(legend(layers)),
  );
}

function frameCell({ keyframes }: Layer, frame: number): HTMLElement {
  const keyframe = keyframes.findLast((each) => each.frame <= frame);
  const isFilled = Boolean(keyframe?.draw ?? keyframe?.place?.length);
  const attributes = { class: isFilled ? 'filled' : '' };
  if (keyframe?.frame !== frame) return element('td', attributes);
  const sign = (keyframe.script && 'a') ?? (keyframe.label && '⚑') ?? (isFilled ? '●' : '○');
  return element('td', attributes, sign);
}

function legend(layers: readonly Layer[]): string {
  const keyframes = layers.flatMap((layer) => layer.keyframes);
  const scripts = [...new Set(keyframes.flatMap(({ script }) => script ?? []))].map((name) => {
    const frames = keyframes.filter(({ script }) => script === name).map(({ frame }) => frame);
    return `script \`${name}\` on ${frames.join(', ')}`;
  });
  const labels = keyframes.flatMap(({ label, frame }) =>
    label ? `label “${label}” on ${frame}` : [],
  );
  const notes = ['● keyframe', '○ blank keyframe', ...scripts, ...labels];
  // A note is never broken across lines.
  return notes.map((note) => note.replaceAll(' ', '\u00a0')).join(' · ');
}
