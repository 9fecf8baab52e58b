import { type Span, TIMELINE_DEPTH_OFFSET, scoreOf } from '../../../runtime/timeline/score';
import type { ClipSymbol, Placement, Pose } from '../../../runtime/timeline/symbol';
import { Bytes } from '../bytes';
import { type CodeOf, clipActions } from './handlers';
import { Tag, alphaTransform, matrix, tag } from './records';

export interface Characters {
  readonly codeOf: CodeOf;
  /** The id of the character that a placement shows, defined by the time this returns. */
  idOf(placement: Placement): number;
}

/** PlaceObject2's optional fields, in the order in which they are written. */
const PLACE_FIELDS = [
  ['id', 0x02],
  ['matrix', 0x04],
  ['color', 0x08],
  ['ratio', 0x10],
  ['name', 0x20],
  ['actions', 0x80],
] as const;
const PLACE_MOVES = 0x01;

type PlaceFields = Partial<Record<(typeof PLACE_FIELDS)[number][0], Bytes>>;

/** A timeline's tags. Within a frame they come in the order that Flash's own publisher uses. */
export function timelineTags(symbol: ClipSymbol, characters: Characters): Bytes {
  const out = new Bytes();
  const { frames } = scoreOf(symbol);
  frames.forEach(({ spans, scripts, labels }, index) => {
    const frame = index + 1;
    for (const span of frames[index - 1]?.spans ?? []) {
      if (span.last < frame) out.append(tag(Tag.RemoveObject2, new Bytes().u16(depthOf(span))));
    }
    for (const label of labels) out.append(tag(Tag.FrameLabel, new Bytes().string(label)));
    for (const script of scripts) out.append(tag(Tag.DoAction, characters.codeOf(script)));
    for (const span of spans) {
      const [before, pose] = [span.poses[frame - span.first - 1], span.poses[frame - span.first]];
      if (!pose || pose === before) continue;
      const identity = before ? {} : identityOf(span, characters);
      out.append(placeTag(depthOf(span), { ...identity, ...poseFields(pose, before) }));
    }
    out.append(tag(Tag.ShowFrame));
  });
  return out.append(tag(Tag.End));
}

/** Without an id, it moves what is at that depth. */
export function placeTag(depth: number, fields: PlaceFields): Bytes {
  let flags = fields.id ? 0 : PLACE_MOVES;
  const body = new Bytes().u16(depth);
  for (const [name, flag] of PLACE_FIELDS) {
    const field = fields[name];
    if (!field) continue;
    flags |= flag;
    body.append(field);
  }
  return tag(Tag.PlaceObject2, new Bytes().u8(flags).append(body));
}

function identityOf({ placement, first }: Span, characters: Characters): PlaceFields {
  const { symbol, name } = placement;
  return {
    id: new Bytes().u16(characters.idOf(placement)),
    // On a rewind, the player tells two lives at one depth apart by this number.
    ratio: new Bytes().u16(first - 1),
    name: name === undefined ? undefined : new Bytes().string(name),
    actions: symbol.kind === 'clip' ? clipActions(placement, characters.codeOf) : undefined,
  };
}

function poseFields(pose: Pose, before: Pose | undefined): PlaceFields {
  const fades = before !== undefined || pose.alpha !== 1;
  return { matrix: matrix(pose), color: fades ? alphaTransform(pose.alpha) : undefined };
}

function depthOf(span: Span): number {
  return span.depth - TIMELINE_DEPTH_OFFSET;
}
