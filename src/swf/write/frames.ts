import type { SoundSymbol } from '../../runtime/features/sound/symbols';
import { UNCHANGED, colorOf } from '../../runtime/symbols/color';
import { matrixOf } from '../../runtime/symbols/matrix';
import { type Span, TIMELINE_DEPTH_OFFSET, scoreOf } from '../../runtime/symbols/score';
import type { ClipSymbol, Placement, Pose } from '../../runtime/symbols/symbol';
import { Bytes } from '../bytes';
import { FULL_MORPH, LaterFlag, PlaceFlag, Tag } from '../format';
import { effectFields } from './effects';
import { type CodeOf, clipActions } from './handlers';
import { colorTransform, flagsOf, matrix, tag } from './records';
import { cueRecord, streamTags } from './sounds';

/** Each id is that of a character which is defined by the time that the call returns. */
export interface Characters {
  readonly codeOf: CodeOf;
  readonly frameRate: number;
  idOf(placement: Placement): number;
  idOfSound(sound: SoundSymbol): number;
  /** The tag that runs some bytecode once, however often its frame comes round. */
  initTag(code: Uint8Array): Bytes;
}

/** A placing tag's optional fields, in the order in which they are written. */
const PLACE_FIELDS = [
  'id',
  'matrix',
  'color',
  'ratio',
  'name',
  'clipDepth',
  'filters',
  'blendMode',
  'cacheAsBitmap',
  'actions',
] as const;

type PlaceFields = Partial<Record<(typeof PLACE_FIELDS)[number], Bytes>>;

/** A timeline's tags. */
export function timelineTags(symbol: ClipSymbol, characters: Characters): Bytes {
  const out = new Bytes();
  const { frames } = scoreOf(symbol);
  const streams = streamTags(streamsOf(symbol), characters.frameRate);
  frames.forEach(({ steps, spans, labels, keyframes }, index) => {
    const frame = index + 1;
    for (const script of keyframes.flatMap(({ initScripts = [] }) => initScripts)) {
      out.append(characters.initTag(characters.codeOf(script)));
    }
    for (const label of labels) out.append(tag(Tag.FrameLabel, new Bytes().string(label)));
    for (const step of steps) {
      if (step.kind === 'script') out.append(tag(Tag.DoAction, characters.codeOf(step.name)));
      else if (step.kind === 'remove')
        out.append(tag(Tag.RemoveObject2, depthField(step.span.depth)));
      else out.append(poseTag(step.span, frame, characters));
    }
    for (const span of spans) if (span.first < frame) out.append(poseTag(span, frame, characters));
    for (const { sound: cue } of keyframes) {
      if (!cue || cue.sync === 'stream') continue;
      out.append(
        tag(
          Tag.StartSound,
          new Bytes().u16(characters.idOfSound(cue.sound)).append(cueRecord(cue)),
        ),
      );
    }
    out.append(streams.get(frame) ?? new Bytes()).append(tag(Tag.ShowFrame));
  });
  return out.append(tag(Tag.End));
}

/** Without an id, it moves what is at that depth. */
export function placeTag(depth: number, fields: PlaceFields): Bytes {
  const body = new Bytes().u8(flagsOf(PlaceFlag, { ...fields, move: !fields.id }));
  const laterFlags = flagsOf(LaterFlag, fields);
  if (laterFlags) body.u8(laterFlags);
  body.u16(depth);
  for (const field of PLACE_FIELDS.flatMap((name) => fields[name] ?? [])) body.append(field);
  return tag(laterFlags ? Tag.PlaceObject3 : Tag.PlaceObject2, body);
}

/** Places a span's instance, or moves it if its pose has changed. */
function poseTag(span: Span, frame: number, characters: Characters): Bytes {
  const [before, pose] = [span.poses[frame - span.first - 1], span.poses[frame - span.first]];
  if (!pose || pose === before) return new Bytes();
  if (pose.visible === false)
    throw new RangeError('Before SWF 11, only a script can hide an instance');
  const identity = before ? {} : identityOf(span, characters);
  const fields = { ...identity, ...poseFields(span, pose, before) };
  return placeTag(span.depth - TIMELINE_DEPTH_OFFSET, fields);
}

function identityOf({ placement, first, clipDepth }: Span, characters: Characters): PlaceFields {
  const { symbol, name } = placement;
  return {
    id: new Bytes().u16(characters.idOf(placement)),
    // On a rewind, the player tells two lives at one depth apart by this number.
    ratio: new Bytes().u16(first - 1),
    name: name === undefined ? undefined : new Bytes().string(name),
    clipDepth: clipDepth === undefined ? undefined : depthField(clipDepth),
    actions: symbol.kind === 'clip' ? clipActions(placement, characters.codeOf) : undefined,
  };
}

function poseFields({ placement }: Span, pose: Pose, before: Pose | undefined): PlaceFields {
  const color = colorOf(pose);
  const progress = Math.max(0, Math.min(1, pose.morph ?? 0));
  return {
    matrix: matrix(matrixOf(pose)),
    color: before || color !== UNCHANGED ? colorTransform(color) : undefined,
    ...effectFields(pose.effects, before?.effects),
    ...(placement.symbol.kind === 'morph' && {
      ratio: new Bytes().u16(Math.round(progress * FULL_MORPH)),
    }),
  };
}

function depthField(scriptDepth: number): Bytes {
  return new Bytes().u16(scriptDepth - TIMELINE_DEPTH_OFFSET);
}

/** A stream lasts until its layer's next keyframe. */
function streamsOf({ layers, frames }: ClipSymbol): Parameters<typeof streamTags>[0] {
  return layers.flatMap(({ keyframes }) =>
    keyframes.flatMap(({ frame, sound: cue }, index) => {
      const last = (keyframes[index + 1]?.frame ?? frames + 1) - 1;
      return cue?.sync === 'stream' ? [{ sound: cue.sound, first: frame, last }] : [];
    }),
  );
}
