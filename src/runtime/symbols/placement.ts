import type { Art } from './art';
import type { Keyframe, LibrarySymbol, Placement, Pose } from './symbol';

const looseArt = new WeakMap<readonly Art[], Placement>();

export function poseOf(placement: Partial<Pose>): Pose {
  const { x = 0, y = 0, scaleX = 1, scaleY = 1, rotation = 0, alpha = 1 } = placement;
  const { skew, tint, morph, visible, effects } = placement;
  const pose: { -readonly [Key in keyof Pose]: Pose[Key] } = {
    x,
    y,
    scaleX,
    scaleY,
    rotation,
    alpha,
  };
  if (skew !== undefined) pose.skew = skew;
  if (tint) pose.tint = tint;
  if (morph !== undefined) pose.morph = morph;
  if (visible === false) pose.visible = visible;
  if (effects) pose.effects = effects;
  return pose;
}

/** Whether a slot's placements on two keyframes in a row are one instance. */
export function isSameInstance(a: Placement, b: Placement | undefined): boolean {
  return a.symbol === b?.symbol && a.name === b.name && !b.isNew;
}

/** The placement of an instance that `attachMovie` makes. */
export function attachmentOf(symbol: LibrarySymbol, name?: string): Placement {
  return { symbol, name, on: symbol.kind === 'button' ? symbol.on : undefined };
}

/** What a keyframe shows, bottom first. Loose art is a nameless graphic. */
export function placementsOf({ draw, place = [] }: Keyframe): readonly Placement[] {
  if (!draw?.length) return place;
  const art = looseArt.get(draw) ?? { symbol: { kind: 'graphic', name: '', art: draw } };
  looseArt.set(draw, art);
  return [art, ...place];
}
