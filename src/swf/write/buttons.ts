import type { Art } from '../../runtime/symbols/art';
import { colorOf } from '../../runtime/symbols/color';
import { textBounds } from '../../runtime/symbols/geometry';
import { matrixOf } from '../../runtime/symbols/matrix';
import { rect } from '../../runtime/symbols/paths';
import {
  BUTTON_FRAMES,
  type ButtonFrame,
  type ButtonPlacement,
  type ButtonSymbol,
  type Placement,
  type Pose,
} from '../../runtime/symbols/symbol';
import { Bytes } from '../bytes';
import { BUTTON_SOUNDS, ButtonRecordFlag, Tag } from '../format';
import { effectFields } from './effects';
import type { Characters } from './frames';
import { buttonActions } from './handlers';
import { type Definition, colorTransform, flagsOf, matrix } from './records';
import { cueRecord } from './sounds';

export function defineButton(
  symbol: ButtonSymbol,
  on: Placement['on'],
  characters: Characters,
): Definition {
  const faces = BUTTON_FRAMES.flatMap((frame): ButtonPlacement[] => {
    const art =
      frame === 'hit' && symbol.hit.some(isText) ? symbol.hit.map(asHitArea) : symbol[frame];
    return art.length > 0
      ? [{ symbol: { kind: 'graphic', name: frame, art }, frames: [frame] }]
      : [];
  });
  const records = new Bytes();
  [...faces, ...(symbol.place ?? [])].forEach((placement, index) => {
    const record = (frames: readonly ButtonFrame[], pose: Partial<Pose>): void => {
      if (frames.length === 0) return;
      const { filters, blendMode } = effectFields(pose.effects);
      const flags = flagsOf(ButtonRecordFlag, { filters, blendMode });
      records
        .u8(frames.reduce((all, frame) => all | (1 << BUTTON_FRAMES.indexOf(frame)), flags))
        .u16(characters.idOf(placement))
        .u16(index + 1);
      records.append(matrix(matrixOf(pose))).append(colorTransform(colorOf(pose)));
      for (const field of [filters, blendMode]) if (field) records.append(field);
    };
    const { frames, poses = {} } = placement;
    record(
      frames.filter((frame) => !poses[frame]),
      placement,
    );
    for (const frame of frames) if (poses[frame]) record([frame], poses[frame]);
  });
  records.u8(0);
  const actions = buttonActions(on, characters.codeOf);
  const body = new Bytes()
    .u8(symbol.trackAsMenu ? 1 : 0)
    .u16(actions.length > 0 ? records.length + 2 : 0);
  return { code: Tag.DefineButton2, body: body.append(records).append(actions) };
}

/** The body of a DefineButtonSound after its id. */
export function buttonSounds(
  sounds: NonNullable<ButtonSymbol['sounds']>,
  characters: Characters,
): Bytes {
  const out = new Bytes();
  for (const cue of BUTTON_SOUNDS.map((event) => sounds[event])) {
    if (cue) out.u16(characters.idOfSound(cue.sound)).append(cueRecord(cue));
    else out.u16(0);
  }
  return out;
}

function isText(art: Art): boolean {
  return art.kind === 'text';
}

/** Players differ in their fonts, so text is hit by the box that our runtime gives it. */
function asHitArea(art: Art): Art {
  if (art.kind !== 'text') return art;
  const { left, top, right, bottom } = textBounds(art);
  return { kind: 'shape', path: rect(left, top, right - left, bottom - top), fill: art.color };
}
