import { type Bitmap, bitmaps, picture } from '../../../runtime/features/bitmaps';
import { effects } from '../../../runtime/features/effects/effects';
import { masks } from '../../../runtime/features/masks';
import { morphs } from '../../../runtime/features/morphs';
import { nineSlice } from '../../../runtime/features/nine-slice';
import type { SoundSymbol } from '../../../runtime/features/sound/symbols';
import { staticText } from '../../../runtime/features/text/static-text';
import type { Font } from '../../../runtime/features/text/symbols';
import { textFields } from '../../../runtime/features/text/text-fields';
import { BasePlayer } from '../../../runtime/player/base-player';
import { element } from '../../../runtime/player/dom';
import {
  type LibrarySymbol,
  type Stage,
  libraryOf,
  placementsIn,
} from '../../../runtime/symbols/symbol';
import type { MovieDefinition } from '../../../runtime/timeline/library';
import { previewMovie } from '../../inspector/preview';

export type Asset = LibrarySymbol | Bitmap | SoundSymbol | Font;

/** In the order of the page. */
export const KINDS = {
  clip: 'Movie clip',
  button: 'Button',
  graphic: 'Shape',
  picture: 'Picture',
  morph: 'Shape tween',
  staticText: 'Static text',
  textField: 'Text field',
  font: 'Font',
  sound: 'Sound',
} as const;

const FEATURES = [bitmaps, effects, masks, morphs, nineSlice, staticText, textFields];
const MOST_LETTERS = 12;

/** A project has thousands of symbols, so only those in sight have a player. */
const inSight = new Map<Element, (isInSight: boolean) => void>();
let observer: IntersectionObserver | undefined;
const definitions = new WeakMap<Stage, MovieDefinition>();

export function kindOf(asset: Asset): (typeof KINDS)[keyof typeof KINDS] {
  if ('kind' in asset) return KINDS[asset.kind];
  return 'width' in asset ? KINDS.picture : 'source' in asset ? KINDS.sound : KINDS.font;
}

/** A clip plays while the pointer is over it. */
export function previewOf(asset: Asset, stage: Stage): HTMLElement {
  const screen = element('div', { class: 'preview' });
  if ('duration' in asset) {
    screen.append(element('audio', { controls: '', preload: 'none', src: asset.source }));
    return screen;
  }
  let player: BasePlayer | undefined;
  inSight.set(screen, (isInSight) => {
    player?.dispose();
    player = isInSight
      ? new BasePlayer(screen, previewMovie(definitionOf(stage), symbolOf(asset)), { paused: true })
      : undefined;
    // Over the page's chequers, white art shows too.
    if (player) player.viewport.canvas.style.background = 'none';
  });
  for (const type of ['pointerenter', 'pointerleave'])
    screen.addEventListener(type, () => player && (player.paused = type === 'pointerleave'));
  observer ??= new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) inSight.get(target)?.(isIntersecting);
  });
  observer.observe(screen);
  return screen;
}

function symbolOf(asset: Exclude<Asset, SoundSymbol>): LibrarySymbol {
  const { name } = asset;
  if ('kind' in asset) return asset;
  if ('width' in asset) return { kind: 'graphic', name, art: [picture(asset)] };
  const text = asset.glyphs
    ? Object.keys(asset.glyphs)
        .filter((letter) => /\w/.test(letter))
        .slice(0, MOST_LETTERS)
        .join('')
    : name;
  return {
    kind: 'staticText',
    name,
    runs: [{ text, font: asset, size: 24, color: '#000000', x: 0, y: 0 }],
  };
}

/** The stage with no scripts but their names, which its symbols must find. */
function definitionOf(stage: Stage): MovieDefinition {
  const known = definitions.get(stage);
  if (known) return known;
  const names = libraryOf(stage).flatMap((symbol) => {
    const keyframes =
      symbol.kind === 'clip' ? symbol.layers.flatMap((layer) => layer.keyframes) : [];
    const handlers = placementsIn(symbol).flatMap(({ on, onClipEvent }) =>
      Object.values({ ...on, ...onClipEvent }),
    );
    return [
      ...keyframes.flatMap(({ script = [], initScripts = [] }) => initScripts.concat(script)),
      ...handlers,
    ];
  });
  const scripts = Object.fromEntries(names.map((name) => [name, () => undefined]));
  const definition = { ...stage, origin: undefined, scripts, features: FEATURES };
  definitions.set(stage, definition);
  return definition;
}
