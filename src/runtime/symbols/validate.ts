import type { Art, Fill } from './art';
import { depthClashIn } from './depth-clash';
import { type FieldList, featureFor, misspelling } from './fields';
import { attachmentOf, isSameInstance, placementsOf } from './placement';
import { BUTTON_FRAMES } from './symbol';
import type { ClipSymbol, Keyframe, LibrarySymbol, Placement, Stage } from './symbol';
import { isEase } from './tween';

/** Flash's own limit. */
const MAX_FRAMES = 16000;
export const MAX_GRADIENT_STOPS = 15;
const NUMBERS = ['x', 'y', 'scaleX', 'scaleY', 'rotation', 'alpha', 'skew', 'morph'] as const;
/** Far above any real movie, and well within every browser's stack. */
export const MAX_NESTING = 1000;

export class SymbolError extends Error {
  override name = 'SymbolError';
}

/**
 * Throws a SymbolError that names the symbol, layer and frame of the first fault. It returns a
 * warning for each field that means nothing, and each depth that is used twice. `playable` is what a movie's features allow.
 */
export function validateStage(
  stage: Stage,
  scriptNames: readonly string[],
  playable?: { kinds: readonly string[]; features: readonly (string | undefined)[] },
): string[] {
  for (const size of ['width', 'height', 'frameRate'] as const) {
    check(stage[size] > 0 && Number.isFinite(stage[size]), 'Stage', `${size} must be above 0`);
  }
  const scripts = new Set(scriptNames);
  const warnings: string[] = [];
  const missed = new Set<string>();
  const checked = new Set<LibrarySymbol>();
  const open = new Set<LibrarySymbol>();

  function checkFields(data: object | undefined, list: FieldList, where: string): void {
    for (const field in data) {
      const fault = misspelling(field, list);
      if (fault) warnings.push(`${where}: ${fault}`);
      if (data[field as keyof object]) checkFeature(field, where);
    }
  }

  function checkFeature(field: string, where: string): void {
    const feature = featureFor(field);
    if (!feature || (playable?.features.includes(feature) ?? true) || missed.has(feature)) return;
    missed.add(feature);
    warnings.push(`${where}: "${field}" needs \`${feature}\` among the movie's features`);
  }

  function checkSymbol(symbol: LibrarySymbol, usedAt: string): void {
    if (checked.has(symbol)) return;
    const kind: unknown = symbol?.kind;
    check(typeof kind === 'string', usedAt, 'not a symbol');
    const isPlayed = playable?.kinds.includes(symbol.kind) ?? true;
    check(isPlayed, usedAt, `not a symbol, unless a feature for "${symbol.kind}" is listed`);
    check(!open.has(symbol), usedAt, `"${symbol.name}" would contain itself`);
    const where = `Symbol "${symbol.name}"`;
    check(open.size <= MAX_NESTING, where, `it is nested over ${MAX_NESTING} deep`);
    open.add(symbol);
    if (symbol.kind === 'clip') checkClip(symbol, where);
    if (symbol.kind === 'graphic') {
      checkFields(symbol, 'graphic', where);
      checkArt(symbol.art, where);
    }
    if (symbol.kind === 'button') {
      checkFields(symbol, 'button', where);
      for (const frame of BUTTON_FRAMES) checkArt(symbol[frame], `${where}, frame ${frame}`);
      for (const placement of symbol.place ?? []) checkPlacement(placement, where);
    }
    open.delete(symbol);
    checked.add(symbol);
  }

  function checkClip(symbol: ClipSymbol, where: string): void {
    const { frames, layers } = symbol;
    checkFields(symbol, 'clip', where);
    check(isWithin(frames, MAX_FRAMES), where, `frames must be a whole number, 1 to ${MAX_FRAMES}`);
    for (const layer of layers) {
      const { name, keyframes } = layer;
      checkFields(layer, 'layer', `${where}, layer "${name}"`);
      for (const [index, keyframe] of keyframes.entries()) {
        const at = `${where}, layer "${name}", frame ${keyframe.frame}`;
        checkFields(keyframe, 'keyframe', at);
        check(isWithin(keyframe.frame, frames), at, `the symbol has frames 1 to ${frames}`);
        check(keyframe.frame > (keyframes[index - 1]?.frame ?? 0), at, 'keyframes must rise');
        checkArt(keyframe.draw ?? [], at);
        checkScripts([keyframe.script, ...(keyframe.initScripts ?? [])], at);
        for (const placement of keyframe.place ?? []) checkPlacement(placement, at);
        checkTween(keyframe, keyframes[index + 1], at);
      }
    }
    const clash = depthClashIn(symbol);
    if (clash) warnings.push(`${where}: ${clash}`);
  }

  function checkPlacement(placement: Placement, where: string): void {
    const { symbol, name, on, onClipEvent } = placement;
    checkSymbol(symbol, where);
    checkFields(placement, 'placement', where);
    checkFields(on, 'on', where);
    checkFields(onClipEvent, 'onClipEvent', where);
    for (const property of NUMBERS) {
      const { [property]: value = 0 } = placement;
      if (!Number.isFinite(value)) fail(where, `${property} is not a number`);
    }
    // A SWF can name one. By hand that is a mistake, since the name leads to no instance.
    const strayName = stage.swfVersion === undefined ? name : undefined;
    check(
      symbol.kind !== 'graphic' || !(strayName ?? on),
      where,
      'a graphic has no name or handlers',
    );
    check(symbol.kind === 'clip' || !onClipEvent, where, 'only a clip has onClipEvent');
    if (on ?? onClipEvent) checkScripts(Object.values({ ...on, ...onClipEvent }), where);
  }

  function checkScripts(names: readonly (string | undefined)[], where: string): void {
    for (const name of names) {
      check(name === undefined || scripts.has(name), where, `no script is named "${name}"`);
    }
  }

  function checkArt(art: readonly Art[], where: string): void {
    check(Array.isArray(art), where, 'art must be a list of shapes and text');
    for (const item of art) {
      checkFields(item, item.kind === 'text' ? 'text' : 'shape', where);
      if (item.kind !== 'text') checkFields(item.stroke, 'stroke', where);
      if (item.kind !== 'text' && typeof item.fill === 'object')
        checkFeature(item.fill.kind, where);
      checkItem(item, where);
    }
  }

  checkFields(stage, 'stage', 'Stage');
  checkSymbol(stage.root, 'The main timeline');
  for (const symbol of stage.exports ?? []) {
    checkSymbol(symbol, 'The exports');
    checkPlacement(attachmentOf(symbol), `Symbol "${symbol.name}"`);
  }
  return warnings;
}

function checkTween(keyframe: Keyframe, next: Keyframe | undefined, where: string): void {
  if (keyframe.tween === undefined) return;
  check(isEase(keyframe.tween), where, `no ease is named "${keyframe.tween}"`);
  const from = placementsOf(keyframe);
  const to = next ? placementsOf(next) : [];
  const continues = from.length > 0 && from.every((p, slot) => isSameInstance(p, to[slot]));
  check(continues, where, 'a tween needs the same instances on the next keyframe');
}

function checkItem(item: Art, where: string): void {
  if (item.kind === 'text') {
    check([item.x, item.y, item.size].every(Number.isFinite), where, 'text needs x, y and size');
    checkFill(item.color, where);
    return;
  }
  check(item.path?.[0]?.[0] === 'M', where, 'a path must start with M');
  for (const segment of item.path) {
    for (let at = 1; at < segment.length; at++)
      check(Number.isFinite(segment[at]), where, 'a path has a point that is not a number');
  }
  if (item.fill) checkFill(item.fill, where);
  if (item.stroke) checkFill(item.stroke.color, where);
}

function checkFill(fill: Fill, where: string): void {
  if (typeof fill === 'string') {
    check(/^#([\da-f]{2}){3,4}$/i.test(fill), where, `"${fill}" is not #rrggbb or #rrggbbaa`);
    return;
  }
  if (!('stops' in fill)) return;
  const { stops } = fill;
  check(isWithin(stops.length, MAX_GRADIENT_STOPS), where, 'a gradient has 1 to 15 stops');
  stops.forEach(([offset, color], index) => {
    const rises = offset >= (stops[index - 1]?.[0] ?? 0) && offset <= 1;
    check(rises, where, 'gradient offsets must rise from 0 to 1');
    checkFill(color, where);
  });
}

function isWithin(count: number, most: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= most;
}

function check(holds: boolean, where: string, fault: string): void {
  if (!holds) fail(where, fault);
}

function fail(where: string, fault: string): never {
  throw new SymbolError(`${where}: ${fault}`);
}
