import type { Art, Point } from '../../runtime/symbols/art';
import { tint } from '../../runtime/symbols/color';
import { boundsOf } from '../../runtime/symbols/geometry';
import type { Movie } from '../../runtime/timeline/movie';
import {
  type ButtonFrame,
  type ButtonPlacement,
  type ButtonSymbol,
  type ClipSymbol,
  type LibrarySymbol,
  stillClip,
} from '../../runtime/symbols/symbol';
import type { MovieDefinition } from '../../runtime/timeline/library';
import { stageCorners } from './corners';
import { standIn } from './stand-in';

const [WIDTH, HEIGHT, MARGIN] = [300, 220, 16];
const MAX_SCALE = 5;
/** Flash's editor shows an invisible button's hit area in this colour. */
const HIT_COLOR = '#00d8e880';
const HIT_LOOK = { tint: tint(HIT_COLOR), alpha: 0.5 };
const SEEN_FRAMES = ['up', 'over', 'down'] as const;
/** A long timeline is measured on this many of its keyframes, evenly spread. */
const MAX_MEASURED = 60;
const MORPH_FRAMES = 24;

/** A movie of one library symbol, scaled to fit. As in Flash's library, nested clips stay on frame 1. */
export function previewMovie(definition: MovieDefinition, original: LibrarySymbol): Movie {
  const symbol = original.kind === 'morph' ? morphing(original) : revealed(original);
  const { left, top, right, bottom } = boundsOf(everyCorner(definition, symbol));
  const scale = Math.min(
    MAX_SCALE,
    (WIDTH - 2 * MARGIN) / (right - left),
    (HEIGHT - 2 * MARGIN) / (bottom - top),
  );
  const x = (WIDTH - (left + right) * scale) / 2;
  const y = (HEIGHT - (top + bottom) * scale) / 2;
  const frames = symbol.kind === 'clip' ? symbol.frames : 1;
  // A loop takes a second at least, so that a short one does not strobe.
  const frameRate = Math.min(definition.frameRate, frames);

  const movie = standIn(
    { ...definition, width: WIDTH, height: HEIGHT, frameRate, background: '#ffffff' },
    stillClip('preview', { place: [{ symbol, x, y, scaleX: scale, scaleY: scale }] }),
  );
  const holdNested = (): void => {
    for (const clip of movie.clips) if (clip._parent !== movie.root) clip.stop();
  };
  movie.listen({ update: holdNested });
  holdNested();
  return movie;
}

export function isBlankIn(button: ButtonSymbol, frame: ButtonFrame): boolean {
  return button[frame].length === 0 && !button.place?.some(({ frames }) => frames.includes(frame));
}

/** A clip that plays a shape tween from its start to its end. */
function morphing(symbol: LibrarySymbol): ClipSymbol {
  const keyframes = [
    { frame: 1, place: [{ symbol, morph: 0 }], tween: 'linear' as const },
    { frame: MORPH_FRAMES, place: [{ symbol, morph: 1 }] },
  ];
  const layers = [{ name: 'shape', keyframes }];
  return { kind: 'clip', name: 'shape tween', frames: MORPH_FRAMES, layers };
}

/** The corners of all that a symbol shows on any of its keyframes; its origin, if it shows nothing. */
function everyCorner(definition: MovieDefinition, symbol: LibrarySymbol): Point[] {
  const movie = standIn(definition, stillClip('measure', { place: [{ symbol }] }));
  const [instance] = movie.root.children;
  const keyframes = symbol.kind === 'clip' ? symbol.layers.flatMap((layer) => layer.keyframes) : [];
  const frames = [...new Set([1, ...keyframes.map(({ frame }) => frame)])].sort((a, b) => a - b);
  const stride = Math.ceil(frames.length / MAX_MEASURED);
  const measured = frames.filter((_, index) => index % stride === 0);
  const corners = measured.flatMap((frame) => {
    movie.run(() => instance?.timeline?.gotoAndStop(frame));
    return stageCorners(movie.root);
  });
  return corners.length > 0 ? corners : [[0, 0]];
}

/** The same symbol, with each button in it that has no picture showing its hit area. */
function revealed(
  symbol: LibrarySymbol,
  done = new Map<LibrarySymbol, LibrarySymbol>(),
): LibrarySymbol {
  // One copy of each, or a tween's two keyframes would no longer hold the same symbol.
  const copy = done.get(symbol) ?? reveal(symbol, (inner) => revealed(inner, done));
  done.set(symbol, copy);
  return copy;
}

function reveal(
  symbol: LibrarySymbol,
  inside: (inner: LibrarySymbol) => LibrarySymbol,
): LibrarySymbol {
  if (symbol.kind !== 'clip' && symbol.kind !== 'button') return symbol;
  if (symbol.kind === 'button') {
    const tinted = symbol.hit.map((item): Art =>
      item.kind === 'shape' ? { ...item, fill: HIT_COLOR } : item,
    );
    const blank = SEEN_FRAMES.filter((frame) => isBlankIn(symbol, frame));
    const hitAreas = (symbol.place ?? [])
      .filter(({ frames }) => blank.length > 0 && frames.includes('hit'))
      .map((placed): ButtonPlacement => ({ ...placed, ...HIT_LOOK, frames: blank }));
    const art = Object.fromEntries(blank.map((frame) => [frame, tinted]));
    return { ...symbol, ...art, place: [...(symbol.place ?? []), ...hitAreas] };
  }
  const layers = symbol.layers.map((layer) => ({
    ...layer,
    keyframes: layer.keyframes.map((keyframe) => ({
      ...keyframe,
      place: keyframe.place?.map((placed) => ({ ...placed, symbol: inside(placed.symbol) })),
    })),
  }));
  return { ...symbol, layers };
}
