import { element } from '../../runtime/player/dom';
import { placementsOf } from '../../runtime/symbols/placement';
import type { Keyframe, Layer } from '../../runtime/symbols/symbol';

/** The first and the last of a run of frames, or of layers. */
export type Range = readonly [first: number, last: number];

/** One layer as Flash draws it: a dot for a keyframe, hollow when blank, and an arrow for a tween. */
export function layerRow(
  { name, keyframes }: Layer,
  frames: number,
  [first, last]: Range,
): HTMLElement {
  const drawn = keyframes
    .map((keyframe, index) => ({ keyframe, end: keyframes[index + 1]?.frame ?? frames + 1 }))
    .filter(({ keyframe, end }) => end > first && keyframe.frame <= last);
  const spans = drawn.map(({ keyframe, end }) => spanOf(keyframe, end - keyframe.frame));
  const facts = drawn.map(({ keyframe }) => describe(keyframe));
  const description = `Layer ${name}: ${facts.join('; ') || 'empty'}`;
  return element(
    'div',
    { class: 'layer', role: 'img', 'aria-label': description },
    element('div', { class: 'layer-name', title: name }, name),
    element('div', { class: 'frames' }, ...spans),
  );
}

function spanOf(keyframe: Keyframe, length: number): HTMLElement {
  const { frame, label, script, tween } = keyframe;
  const kind = tween ? 'tween' : isBlank(keyframe) ? 'blank' : 'filled';
  const span = element('div', {
    class: `span ${kind}${length > 1 ? ' long' : ''}`,
    style: `--frame:${frame};--length:${length}`,
    title: describe(keyframe),
  });
  if (script !== undefined) span.append(element('span', { class: 'script-mark' }, 'a'));
  if (label !== undefined) span.append(element('span', { class: 'label-mark' }, label));
  return span;
}

function isBlank(keyframe: Keyframe): boolean {
  return placementsOf(keyframe).length === 0;
}

function describe(keyframe: Keyframe): string {
  const { frame, label, script, tween } = keyframe;
  const facts = [
    `${isBlank(keyframe) ? 'blank keyframe' : 'keyframe'} ${frame}`,
    tween && `${tween} tween`,
    label && `label ${label}`,
    script && `script ${script}`,
  ];
  return facts.filter(Boolean).join(', ');
}
