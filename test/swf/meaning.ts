import { colorOf } from '../../src/runtime/symbols/color';
import { matrixOf, roundedMatrix } from '../../src/runtime/symbols/matrix';
import { scoreOf } from '../../src/runtime/symbols/score';
import { storedFilters } from '../../src/swf/filters';

/** A shape tween's progress is kept only nearly. No simple fraction is half way between two steps. */
const MORPH_STEPS = 720;

/**
 * A stage without what a SWF does not keep: the names of layers and of unexported assets, and
 * how poses are spelt. Scripts stand as what `codeOf` gives for their names.
 */
export function meaningOf(stage, codeOf: (script: string) => unknown) {
  const known = new Map();
  const handlers = (scripts = {}) =>
    Object.fromEntries(Object.entries<string>(scripts).map(([on, name]) => [on, codeOf(name)]));

  /** Assets lose their names, but for fonts, which have no other identity. */
  function plain(data) {
    if (typeof data !== 'object' || data === null) return data;
    if (known.has(data)) return known.get(data);
    const entries = Object.entries(data.kind === 'clip' ? timelineOf(data) : data)
      .filter(([key]) => key !== 'name' || !('kind' in data || 'source' in data))
      .map(([key, value]) => [key, key === 'place' ? (value as []).map(inButton) : value])
      .map(([key, value]) => [key, plain(value)]);
    const copy = Array.isArray(data)
      ? entries.map(([, value]) => value)
      : Object.fromEntries(entries);
    known.set(data, copy);
    return copy;
  }

  function lookOf(pose) {
    return {
      ...roundedMatrix(matrixOf(pose)),
      ...colorOf(pose),
      // Between two keyframes a filter's numbers fall off the grids that a SWF keeps them on.
      filters: pose.effects?.filters?.length ? storedFilters(pose.effects.filters) : [],
      blendMode: pose.effects?.blendMode ?? 'normal',
      morph: Math.round((pose.morph ?? 0) * MORPH_STEPS),
    };
  }

  function inButton(placement) {
    const { symbol, frames, poses } = placement;
    return { symbol, frames, looks: frames.map((frame) => lookOf(poses?.[frame] ?? placement)) };
  }

  function timelineOf(clip) {
    const { spans, frames } = scoreOf(clip);
    return {
      instances: spans.map(({ placement: { symbol, name, on, onClipEvent }, poses, ...span }) => ({
        ...span,
        symbol,
        name,
        on: handlers(on),
        onClipEvent: handlers(onClipEvent),
        looks: poses.map(lookOf),
      })),
      frames: frames.map(({ labels, scripts, keyframes }) => ({
        labels: [...new Set(labels)],
        scripts: scripts.map(codeOf),
        initScripts: keyframes.flatMap(({ initScripts = [] }) => initScripts).map(codeOf),
        sounds: keyframes.flatMap(({ sound }) => sound ?? []),
      })),
    };
  }

  const {
    width,
    height,
    frameRate,
    background,
    root,
    exports = [],
    sounds = [],
    fonts = [],
  } = stage;
  const byName = (assets) => assets.map((asset) => [asset.name, asset]);
  return plain({
    width,
    height,
    frameRate,
    background,
    root,
    exports: byName(exports),
    sounds: byName(sounds),
    fonts,
  });
}
