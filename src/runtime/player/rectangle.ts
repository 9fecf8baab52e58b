/** In stage pixels. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Positions an element over an area, inside a parent that covers `whole`. */
export function placeOver(target: HTMLElement, area: Rectangle, whole: Rectangle): void {
  const percent = (part: number, of: number): string => `${(100 * part) / of}%`;
  Object.assign(target.style, {
    position: 'absolute',
    left: percent(area.x - whole.x, whole.width),
    top: percent(area.y - whole.y, whole.height),
    width: percent(area.width, whole.width),
    height: percent(area.height, whole.height),
  });
}
