/** The drawing API and `setMask`, as scripts see them. */
import { penOf } from '../../features/drawing';
import { setMask } from '../../features/masks';
import type { Color, Fill, Stroke } from '../../symbols/art';
import type { Matrix } from '../../symbols/matrix';
import { cutToTwip } from '../../timeline/posed';
import { toNumber, toText } from '../convert';
import { get } from '../objects';
import { SINCE } from '../properties';
import { running } from '../realm';
import { isMissing, isObject } from '../value';
import type { BuiltIn } from './define';
import { elementsOf } from './elements';
import { defineClipMethods, otherInstance } from './movie-clip';
import { colorOfRgb } from './package';

/** A gradient is drawn on a square this wide round the origin, and a matrix moves it into place. */
const GRADIENT_SQUARE = 1638.4;
const MAX_LINE_WIDTH = 255;

function within(value: unknown, most: number): number {
  return Math.max(0, Math.min(most, toNumber(value))) || 0;
}

/** An alpha that is left out is 100, but an undefined one is 0. */
function colorOf(...[rgb, ...alpha]: unknown[]): Color {
  return colorOfRgb(rgb, alpha.length > 0 ? (within(alpha[0], 100) * 255) / 100 : 255);
}

function strokeOf(args: unknown[]): Stroke {
  const [scaling, cap, join] = args.slice(4, 7).map(toText);
  return {
    width: cutToTwip(within(args[0], MAX_LINE_WIDTH)),
    color: colorOf(...args.slice(1, 3)),
    unscaled: scaling === 'none',
    cap: cap === 'none' ? 'butt' : cap === 'square' ? cap : undefined,
    join: join === 'miter' || join === 'bevel' ? join : undefined,
    miterLimit: args.length > 7 ? within(args[7], MAX_LINE_WIDTH) : undefined,
  };
}

/** Flash 6 takes a box or a 3×3 matrix for a unit square, and Flash 8 a Matrix. */
function gradientMatrix(given: unknown): Matrix {
  const term = (name: string): number => toNumber(get(given, name)) || 0;
  const unit = (name: string): number => term(name) / GRADIENT_SQUARE;
  if (toText(get(given, 'matrixType')) === 'box') {
    const [cos, sin] = [Math.cos(term('r')), Math.sin(term('r'))];
    const [tx, ty] = [term('x') + term('w') / 2, term('y') + term('h') / 2];
    return {
      a: cos * unit('w'),
      b: sin * unit('h'),
      c: -sin * unit('w'),
      d: cos * unit('h'),
      tx,
      ty,
    };
  }
  if (get(given, 'tx') === undefined) {
    return { a: unit('a'), b: unit('b'), c: unit('d'), d: unit('e'), tx: term('g'), ty: term('h') };
  }
  return { a: term('a'), b: term('b'), c: term('c'), d: term('d'), tx: term('tx'), ty: term('ty') };
}

/** Undefined for arguments that Flash would ignore. */
function gradientOf(args: unknown[]): Fill | undefined {
  const [colors = [], alphas = [], ratios = []] = args
    .slice(1, 4)
    .map((list) => (isObject(list) ? elementsOf(list) : []));
  const isWhole = args.length >= 5 && args.length <= (running.version < 8 ? 5 : 8);
  if (!isWhole || colors.length !== alphas.length || colors.length !== ratios.length) return;
  const stops = colors.map(
    (rgb, at) => [Math.trunc(within(ratios[at], 255)) / 255, colorOf(rgb, alphas[at])] as const,
  );
  const [kind, method, radius] = [toText(args[0]), toText(args[5]), GRADIENT_SQUARE / 2];
  const spread = method === 'reflect' || method === 'repeat' ? method : undefined;
  const gradient = { stops, matrix: gradientMatrix(args[4]), spread } as const;
  if (kind === 'linear') return { kind, from: [-radius, 0], to: [radius, 0], ...gradient };
  const focus = toNumber(args[7]) || 0;
  return kind === 'radial' ? { kind, center: [0, 0], radius, focus, ...gradient } : undefined;
}

export const drawingMethods: BuiltIn = () => {
  defineClipMethods(
    {
      lineStyle(clip, ...args) {
        penOf(clip).lineStyle(args[0] === undefined ? undefined : strokeOf(args));
      },
      beginFill(clip, ...args) {
        if (args[0] === undefined) penOf(clip).endFill();
        else penOf(clip).beginFill(colorOf(...args));
      },
      beginGradientFill(clip, ...args) {
        const gradient = gradientOf(args);
        if (gradient) penOf(clip).beginFill(gradient);
        else if (args[0] === undefined) penOf(clip).endFill();
      },
      moveTo(clip, ...args) {
        if (args.length >= 2) penOf(clip).moveTo(toNumber(args[0]), toNumber(args[1]));
      },
      lineTo(clip, ...args) {
        if (args.length >= 2) penOf(clip).lineTo(toNumber(args[0]), toNumber(args[1]));
      },
      curveTo(clip, ...args) {
        const [controlX = 0, controlY = 0, x = 0, y] = args.slice(0, 4).map(toNumber);
        if (y !== undefined) penOf(clip).curveTo(controlX, controlY, x, y);
      },
      endFill: (clip) => void penOf(clip).endFill(),
      clear: (clip) => clip.clear(),
      setMask(clip, ...args) {
        if (args.length === 0) return undefined;
        const isNone = isMissing(args[0]);
        const mask = isNone ? undefined : otherInstance(running.activation.clip, args[0]);
        if (mask || isNone) setMask(clip, mask);
        return mask !== undefined || isNone;
      },
    },
    SINCE[6],
  );
  defineClipMethods(
    {
      lineGradientStyle(clip, ...args) {
        const [pen, fill] = [penOf(clip), gradientOf(args)];
        if (pen.stroke && fill) pen.lineStyle({ ...pen.stroke, fill });
      },
    },
    SINCE[8],
  );
};
