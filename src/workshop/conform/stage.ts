import { shape } from '../../runtime/symbols/art';
import { rect } from '../../runtime/symbols/paths';
import type {
  ButtonPlacement,
  ClipSymbol,
  Keyframe,
  LibrarySymbol,
  Placement,
  Stage,
} from '../../runtime/symbols/symbol';
import { type KeyframePlan, type PlacementPlan, type Plan, STAGE_SIZE, type Script } from './plan';
import { FIELD_VARIABLE } from './uses';

/** Off the whole pixels at which the pointer rests. */
const SQUARE = [shape(rect(-4.35, -4.35, 45, 45), '#3366cc')];
const SMALL_SQUARE = [shape(rect(0.35, 0.35, 20, 20), '#cc6633')];
const FIXED_SYMBOLS: LibrarySymbol[] = [
  { kind: 'graphic', name: 'square', art: SQUARE },
  { kind: 'button', name: 'button', up: SMALL_SQUARE, over: SQUARE, down: [], hit: SQUARE },
  { kind: 'morph', name: 'morph', from: SMALL_SQUARE, to: SQUARE },
  {
    kind: 'textField',
    name: 'field',
    bounds: { left: 0, top: 0, right: 40.35, bottom: 20.35 },
    text: 'first',
    variable: FIELD_VARIABLE,
  },
];

/** A button that holds the innermost clip: one instance while it is up or over, another when down. */
function holderOf(symbol: ClipSymbol): LibrarySymbol {
  const place: ButtonPlacement[] = [
    { symbol, frames: ['up', 'over'] },
    { symbol, frames: ['down'], x: 10 },
  ];
  return { kind: 'button', name: 'holder', up: [], over: [], down: [], hit: SQUARE, place };
}

/** A plan as the symbols that both sides play, and the scripts that those name. */
export function stageOf(plan: Plan): { stage: Stage; scripts: Script[] } {
  const library = new Map(FIXED_SYMBOLS.map((symbol) => [symbol.name, symbol]));
  const scripts = new Map<string, Script>();

  function named(script: Script): string {
    scripts.set(script.name, script);
    return script.name;
  }

  function allNamed(
    handlers: Record<string, Script> | undefined,
  ): Record<string, string> | undefined {
    const entries = Object.entries(handlers ?? {}).map(
      ([on, script]) => [on, named(script)] as const,
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  function placement({ symbol, on, onClipEvent, ...rest }: PlacementPlan): Placement {
    // A symbol that shrinking has dropped is undefined here, and the runtime refuses the movie.
    const found = library.get(symbol) as LibrarySymbol;
    return { ...rest, symbol: found, on: allNamed(on), onClipEvent: allNamed(onClipEvent) };
  }

  function keyframe({ script, place, ...rest }: KeyframePlan): Keyframe {
    return { ...rest, script: script && named(script), place: place && [placement(place)] };
  }

  const exports = plan.symbols.toReversed().map(({ name, frames, layers, masks }) => {
    const built = layers.map((layer, index) => ({
      name: `${index + 1}`,
      masks: index === 0 ? masks : undefined,
      keyframes: layer.map(keyframe),
    }));
    const symbol: ClipSymbol = { kind: 'clip', name, frames, layers: built };
    library.set(name, symbol);
    if (!library.has('holder')) library.set('holder', holderOf(symbol));
    return symbol;
  });
  const root = exports.pop() as ClipSymbol;
  const size = { width: STAGE_SIZE, height: STAGE_SIZE };
  const stage: Stage = { ...size, frameRate: 12, background: '#ffffff', root, exports };
  return { stage, scripts: [...scripts.values()] };
}
