export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the stage gives up to the controls, in pixels. With none, they lie over it. */
export interface Margins {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
}

/** The stage may shrink to this share of its size, to stay clear of the controls. */
const SMALLEST_SHARE = 0.7;

/** Under the stage or beside it, whichever leaves it larger. */
export function marginsFor(room: Size, stage: Size, left: Size, right: Size): Margins | undefined {
  const scaleWith = (margins: Margins): number =>
    Math.min(
      (room.width - margins.left - margins.right) / stage.width,
      (room.height - margins.bottom) / stage.height,
    );
  const none = { left: 0, right: 0, bottom: 0 };
  const under = { ...none, bottom: Math.max(left.height, right.height) };
  const widest = Math.max(left.width, right.width);
  // Of those that are as good, the first keeps the stage in the middle.
  const choices = [
    under,
    { ...none, left: widest, right: widest },
    { ...none, left: left.width, right: right.width },
  ];
  const best = choices.reduce((a, b) => (scaleWith(b) > scaleWith(a) ? b : a));
  return scaleWith(best) >= SMALLEST_SHARE * scaleWith(none) ? best : undefined;
}
