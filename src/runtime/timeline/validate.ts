import type { Art, Fill } from './art';
import { isSameInstance, placementsOf, poseOf } from './score';
import type { ClipSymbol, Keyframe, LibrarySymbol, Placement, Stage } from './symbol';
import { isEase } from './tween';

/** Flash's own limit. */
const MAX_FRAMES = 16000;
const MAX_GRADIENT_STOPS = 8;

export class SymbolError extends Error {
  override name = 'SymbolError';
}

/** Throws a SymbolError that names the symbol, layer and frame of the first fault. */
export function validateStage(stage: Stage, scriptNames: readonly string[]): void {
  for (const size of ['width', 'height', 'frameRate'] as const) {
    check(stage[size] > 0 && Number.isFinite(stage[size]), 'Stage', `${size} must be above 0`);
  }
  const checked = new Set<LibrarySymbol>();
  const open = new Set<LibrarySymbol>();

  function checkSymbol(symbol: LibrarySymbol, usedAt: string): void {
    check(['clip', 'button', 'graphic'].includes(symbol?.kind), usedAt, 'not a symbol');
    check(!open.has(symbol), usedAt, `"${symbol.name}" would contain itself`);
    if (checked.has(symbol)) return;
    const where = `Symbol "${symbol.name}"`;
    open.add(symbol);
    if (symbol.kind === 'clip') checkClip(symbol, where);
    else if (symbol.kind === 'graphic') checkArt(symbol.art, where);
    else {
      for (const state of ['up', 'over', 'down', 'hit'] as const) {
        checkArt(symbol[state], `${where}, frame ${state}`);
      }
    }
    open.delete(symbol);
    checked.add(symbol);
  }

  function checkClip({ frames, layers }: ClipSymbol, where: string): void {
    check(isWithin(frames, MAX_FRAMES), where, `frames must be a whole number, 1 to ${MAX_FRAMES}`);
    for (const { name, keyframes } of layers) {
      keyframes.forEach((keyframe, index) => {
        const at = `${where}, layer "${name}", frame ${keyframe.frame}`;
        check(isWithin(keyframe.frame, frames), at, `the symbol has frames 1 to ${frames}`);
        check(keyframe.frame > (keyframes[index - 1]?.frame ?? 0), at, 'keyframes must rise');
        checkArt(keyframe.draw ?? [], at);
        checkScript(keyframe.script, at);
        keyframe.place?.forEach((placement) => checkPlacement(placement, at));
        checkTween(keyframe, keyframes[index + 1], at);
      });
    }
  }

  function checkPlacement(placement: Placement, where: string): void {
    const { symbol, name, on, onClipEvent } = placement;
    checkSymbol(symbol, where);
    for (const [property, value] of Object.entries(poseOf(placement))) {
      check(Number.isFinite(value), where, `${property} is not a number`);
    }
    check(symbol.kind !== 'graphic' || !(name ?? on), where, 'a graphic has no name or handlers');
    check(symbol.kind === 'clip' || !onClipEvent, where, 'only a clip has onClipEvent');
    Object.values({ ...on, ...onClipEvent }).forEach((script) => checkScript(script, where));
  }

  function checkScript(name: string | undefined, where: string): void {
    check(name === undefined || scriptNames.includes(name), where, `no script is named "${name}"`);
  }

  checkSymbol(stage.root, 'The main timeline');
  stage.exports?.forEach((symbol) => checkSymbol(symbol, 'The exports'));
}

function checkTween(keyframe: Keyframe, next: Keyframe | undefined, where: string): void {
  if (keyframe.tween === undefined) return;
  check(isEase(keyframe.tween), where, `no ease is named "${keyframe.tween}"`);
  const from = placementsOf(keyframe);
  const to = next ? placementsOf(next) : [];
  const continues = from.length > 0 && from.every((p, slot) => isSameInstance(p, to[slot]));
  check(continues, where, 'a tween needs the same instances on the next keyframe');
}

function checkArt(art: readonly Art[], where: string): void {
  check(Array.isArray(art), where, 'art must be a list of shapes and text');
  for (const item of art) {
    if (item.kind === 'text') {
      check([item.x, item.y, item.size].every(Number.isFinite), where, 'text needs x, y and size');
      checkFill(item.color, where);
      continue;
    }
    check(item.path?.[0]?.[0] === 'M', where, 'a path must start with M');
    const finite = item.path.every((segment) =>
      segment.every((n, at) => at === 0 || Number.isFinite(n)),
    );
    check(finite, where, 'a path has a point that is not a number');
    if (item.fill) checkFill(item.fill, where);
    if (item.stroke) checkFill(item.stroke.color, where);
  }
}

function checkFill(fill: Fill, where: string): void {
  if (typeof fill === 'string') {
    check(/^#([\da-f]{2}){3,4}$/i.test(fill), where, `"${fill}" is not #rrggbb or #rrggbbaa`);
    return;
  }
  const { stops } = fill;
  check(isWithin(stops.length, MAX_GRADIENT_STOPS), where, 'a gradient has 1 to 8 stops');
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
  if (!holds) throw new SymbolError(`${where}: ${fault}`);
}
