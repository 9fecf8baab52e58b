/** Writes each asset of a movie as a module, in the shape of a symbol that is written by hand. */
import type { Path, Shape } from '../../runtime/symbols/art';
import { type LibrarySymbol, type Placement, placementsIn } from '../../runtime/symbols/symbol';
import type { LibraryEntry } from '../../swf/read';
import { UniqueNames, identifier } from '../../swf/read/names';
import { addTo, isSame } from '../../swf/read/tidy';
import { Module } from '../../translator/print/module';
import {
  type Expression,
  type Property,
  type TypeNode,
  arrayOf,
  call,
  declaration,
  identifier as named,
  literal,
  member,
  objectOf,
  property,
  spread,
} from '../../translator/print/syntax';
import { pathData } from '../svg/path-data';
import { mediaPathsOf, writeArt } from './art-files';
import { type Home, type Homes, PLACED } from './names';

export type Files = Map<string, string | Uint8Array>;

export const CORE = 'nine-stones';
export const FEATURES = 'nine-stones/features';

const TYPES: Record<LibrarySymbol['kind'] | 'bitmap' | 'font' | 'sound', [string, string]> = {
  clip: ['ClipSymbol', CORE],
  button: ['ButtonSymbol', CORE],
  graphic: ['GraphicSymbol', CORE],
  morph: ['MorphSymbol', FEATURES],
  staticText: ['StaticTextSymbol', FEATURES],
  textField: ['TextFieldSymbol', FEATURES],
  bitmap: ['Bitmap', FEATURES],
  font: ['Font', FEATURES],
  sound: ['SoundSymbol', FEATURES],
};
/** Path data that is any longer goes to a file of its own. */
const LONGEST_INLINE_PATH = 56;
/** `tsc` compares each element of an array literal with every other, but not a call's arguments. */
const MOST_KEYFRAMES_IN_A_LITERAL = 40;

/** Turns data into source for one module, importing each asset that the data mentions. */
export class DataWriter {
  constructor(
    readonly module: Module,
    protected readonly homes: Homes,
  ) {}

  value(data: unknown): Expression {
    if (typeof data !== 'object' || data === null) return literal(data as string);
    const home = this.homes.get(data);
    if (home) return importAsset(this.module, home);
    if (!Array.isArray(data)) return this.object(data);
    if (isPath(data)) return this.path(data);
    const items = data.map((item) => this.value(item));
    if (items.length <= MOST_KEYFRAMES_IN_A_LITERAL || !isKeyframe(data[0])) {
      return arrayOf(items);
    }
    return {
      ...call(member(named('Array'), 'of'), items),
      typeArgument: this.module.importType('Keyframe', CORE),
    };
  }

  object(data: object): Expression {
    return objectOf(this.properties(data));
  }

  protected properties(data: object): Property[] {
    return Object.entries(data)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => property(key, this.value(value)));
  }

  protected path(segments: Path): Expression {
    return pathCall(this.module, pathData(segments));
  }
}

export function importAsset(
  module: Module,
  { entry, identifier: name, module: from }: Home,
): Expression {
  return isGraphic(entry) ? module.importDefault(name, `${from}.svg`) : module.import(name, from);
}

function isGraphic(entry: LibraryEntry): boolean {
  return entry.type === 'symbol' && entry.asset.kind === 'graphic';
}

function isPath(data: unknown[]): data is unknown[] & Path {
  const [first] = data;
  return Array.isArray(first) && ['M', 'L', 'Q'].includes(first[0] as string);
}

function isKeyframe(data: unknown): boolean {
  return typeof data === 'object' && data !== null && 'frame' in data;
}

function pathCall(module: Module, data: string): Expression {
  return call(module.import('path', CORE), [literal(data)]);
}

export function exportConstant(
  module: Module,
  name: string,
  type: TypeNode | undefined,
  value: Expression,
  comment?: string,
): void {
  module.statements.push({ ...declaration('const', name, type, value), isExported: true, comment });
}

export function writeAssets(homes: Homes, files: Files): void {
  const firstWithLayers = new Map<object, Home>();
  writeArt(homes, files);
  const inMorphs = bitmapsInMorphs(homes);
  for (const home of homes.values()) {
    const { entry } = home;
    // An SVG file links straight to its pictures.
    const isOnlyInSvg =
      entry.type === 'bitmap' && entry.exportNames.length === 0 && !inMorphs.has(entry.asset);
    if (isGraphic(entry) || isOnlyInSvg) continue;
    const layers = entry.type === 'symbol' && entry.asset.kind === 'clip' && entry.asset.layers;
    const original = layers && layers.length > 0 ? firstWithLayers.get(layers) : undefined;
    if (layers && !original) firstWithLayers.set(layers, home);
    new AssetWriter(home, homes, files).write(original);
  }
}

function bitmapsInMorphs(homes: Homes): Set<object> {
  const shapes = [...homes.values()].flatMap(({ entry }) =>
    entry.type === 'symbol' && entry.asset.kind === 'morph' ? entry.asset.from : [],
  );
  const fills = shapes.flatMap(({ fill, stroke }) => [fill, stroke?.fill]);
  return new Set(
    fills.flatMap((fill) =>
      typeof fill === 'object' && fill.kind === 'bitmap' ? fill.bitmap : [],
    ),
  );
}

class AssetWriter extends DataWriter {
  private readonly paths: Module;
  private readonly constants = new UniqueNames();
  private readonly pathNames = new Map<string, string>();
  /** For each placement that shares properties with others, the constant that holds those. */
  private readonly bases = new Map<object, { name: string; keys: string[] }>();

  constructor(
    private readonly home: Home,
    homes: Homes,
    private readonly files: Files,
  ) {
    super(new Module(home.module), homes);
    this.paths = new Module(`symbols/paths/${home.stem}`);
  }

  /** `original` is the same clip under its first export name. */
  write(original?: Home): void {
    const { entry, identifier: name } = this.home;
    const type = this.module.importType(
      ...TYPES[entry.type === 'symbol' ? entry.asset.kind : entry.type],
    );
    const value = original ? this.alias(original) : this.asset(entry);
    exportConstant(this.module, name, type, value);
    this.files.set(`${this.module.path}.ts`, this.module.toString());
    if (this.pathNames.size > 0) this.files.set(`${this.paths.path}.ts`, this.paths.toString());
  }

  private alias({ identifier: name, module }: Home): Expression {
    const own = this.properties({ name: this.home.entry.asset.name });
    return objectOf([spread(this.module.import(name, module)), ...own]);
  }

  private asset(entry: LibraryEntry): Expression {
    if (entry.type === 'symbol') this.hoist(placementsIn(entry.asset));
    if (entry.type === 'symbol' || entry.type === 'font') return super.object(entry.asset);
    const { source, alpha } = mediaPathsOf(this.home);
    const media = [property('source', this.module.importDefault('sourceUrl', source))];
    if (alpha) media.push(property('alpha', this.module.importDefault('alphaUrl', alpha)));
    return objectOf([
      ...this.properties({ ...entry.asset, source: undefined, alpha: undefined }),
      ...media,
    ]);
  }

  override object(data: object): Expression {
    const base = this.bases.get(data);
    if (!base) return (isShape(data) && this.shape(data)) || super.object(data);
    const own = Object.entries(data).filter(([key]) => !base.keys.includes(key));
    if (own.length === 0) return named(base.name);
    return objectOf([spread(named(base.name)), ...this.properties(Object.fromEntries(own))]);
  }

  private shape({ path, fill, stroke, nonZero }: Shape): Expression | undefined {
    if (nonZero) return undefined;
    const made = (name: string, ...args: unknown[]): Expression =>
      call(
        this.module.import(name, CORE),
        args.map((each) => this.value(each)),
      );
    if (!stroke) return made('shape', path, fill);
    const { color, width } = stroke;
    const isLine = !fill && isSame(stroke, { color, width });
    return isLine ? made('line', path, color, width) : made('shape', path, fill, stroke);
  }

  protected override path(segments: Path): Expression {
    const data = pathData(segments);
    // A font is nothing but outlines, so there is no reader's way to keep them out of.
    if (data.length <= LONGEST_INLINE_PATH || this.home.entry.type === 'font')
      return super.path(segments);
    let name = this.pathNames.get(data);
    if (!name) {
      name = `outline${this.pathNames.size + 1}`;
      this.pathNames.set(data, name);
      exportConstant(this.paths, name, undefined, pathCall(this.paths, data));
    }
    return member(this.module.importAll('paths', this.paths.path), name);
  }

  /** An instance that is on several keyframes says once what it is, and on each only what changes. */
  private hoist(placements: readonly Placement[]): void {
    const instances = new Map<string, Placement[]>();

    for (const placement of placements) {
      const symbol = this.homes.get(placement.symbol)?.identifier;
      const { name, on, onClipEvent } = placement;
      addTo(instances, JSON.stringify([symbol, name, on, onClipEvent]), placement);
    }
    for (const uses of instances.values()) this.hoistShared(uses);
  }

  private hoistShared(uses: Placement[]): void {
    const [first, second] = uses;
    if (!first || !second) return;
    const shared = Object.entries(first).filter(
      ([key, value]) =>
        key !== 'frames' && uses.every((use) => isSame(value, use[key as keyof Placement])),
    );
    if (shared.length < 2) return;
    const own = first.name && /[a-z]/i.test(first.name) ? first.name : undefined;
    const name = this.constants.claim(
      identifier(`${PLACED} ${own ?? this.homes.get(first.symbol)?.identifier}`),
    );
    const type = this.module.importType('Placement', CORE);
    this.module.statements.push(
      declaration('const', name, type, super.object(Object.fromEntries(shared))),
    );
    const base = { name, keys: shared.map(([key]) => key) };
    for (const use of uses) this.bases.set(use, base);
  }
}

function isShape(data: object): data is Shape {
  return 'kind' in data && data.kind === 'shape';
}
