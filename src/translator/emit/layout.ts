/** Decides which file each script, function, class and type goes in, and what it is called there. */
import { addTo } from '../../swf/read/tidy';
import type { Inference } from '../analysis/inference';
import type { Routine } from '../analysis/routines';
import type { Thing } from '../analysis/things';
import { type ClassShape, ancestorsOf } from '../simplify/classes';
import type { SourceMovie, SourceScript } from '../source';
import type { FunctionLiteral, Node, Script, Statement } from '../tree';
import { bodiesOf, walk } from '../walk';
import { Identifiers } from './identifiers';

export const ACTIONSCRIPT = 'nine-stones/actionscript';
export const FLASH = 'nine-stones/globals';
/** The types of object literals, and of the root and `_global`. */
export const TYPES_MODULE = 'stage/data.types';
/** Those of symbols that have no scripts. No symbol's own file has a dot in its name. */
const SYMBOL_TYPES_MODULE = 'symbols/others.types';

/** A symbol's scripts are split where they would pass about a thousand lines. */
const MOST_LINES = 800;
/** The packages that Flash's authoring tool, or a sponsor, supplied. */
const LIBRARY =
  /^(mx|fl|mochi|MochiAd|__com_mochibot__|caurina|gs|com\.(mochi\w*|greensock|kongregate|newgrounds|adobe|macromedia))\b/;
const DEVICE = /^(con|prn|aux|nul|com.|lpt.|index)$/i;

export interface Home {
  readonly name: string;
  readonly module: string;
}

export class Layout {
  readonly scripts = new Map<SourceScript, string>();
  /** The functions that a timeline defines once, which become functions of a module. */
  readonly functions = new Map<Routine, Home>();
  /** The statements that define those. */
  readonly definitions = new Map<Statement, { key: string; routine: Routine }>();
  /** Classes and types have names that are unique in the project. */
  readonly identifiers = new Identifiers();

  private readonly classes = new Map<ClassShape, Home>();
  private readonly groups = new Map<string, { first: string; identifiers: Identifiers }>();
  private readonly ofSymbols = new Map<Thing, string>();
  private readonly forbidden = new Map<ClassShape, Set<ClassShape>>();
  private readonly paths = new Set<string>();

  constructor(
    private readonly inference: Inference,
    movie: SourceMovie,
    private readonly trees: ReadonlyMap<SourceScript, Script>,
  ) {
    for (const { name } of movie.scripts) this.identifiers.take(name);
    for (const shape of inference.classes.all) this.placeClass(shape);
    const bySymbol = new Map<string, SourceScript[]>();
    for (const script of movie.scripts)
      if (!this.scripts.has(script)) addTo(bySymbol, script.module, script);
    for (const [module, scripts] of bySymbol) this.placeScripts(module, scripts);
    this.findCycles();
  }

  homeOfClass(shape: ClassShape): Home {
    return this.classes.get(shape) as Home;
  }

  /** A symbol's interface lies with its scripts, if it has any. */
  homeOfType(hint: string, thing?: Thing): Home {
    const words = hint
      .split(/[^A-Za-z\d]+/)
      .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
    const wanted = /^[A-Z]/.test(words.join(''))
      ? words.join('').slice(0, 48)
      : `Clip${words.join('')}`;
    const isTaken = !this.identifiers.isFree(wanted) && thing?.sort === 'clip';
    const name = this.identifiers.take(isTaken && !/\d$/.test(wanted) ? `${wanted}Clip` : wanted);
    return {
      name,
      module: thing ? (this.ofSymbols.get(thing) ?? SYMBOL_TYPES_MODULE) : TYPES_MODULE,
    };
  }

  /** The names that a module's own functions have taken. */
  identifiersOf(module: string): Identifiers {
    return this.groups.get(module)?.identifiers ?? this.identifiers;
  }

  /** Whether both hold scripts of one symbol. */
  areSiblings(a: string, b: string): boolean {
    return this.groups.has(a) && this.groups.get(a) === this.groups.get(b);
  }

  /** A base class must be ready before its subclass loads, so it cannot import what leads back to it. */
  mayImport(module: string, shape: ClassShape): boolean {
    for (const [base, shapes] of this.forbidden)
      if (shapes.has(shape) && this.homeOfClass(base).module === module) return false;
    return true;
  }

  private placeClass(shape: ClassShape): void {
    const steps = shape.path
      .slice(1)
      .map((step) => (DEVICE.test(step) ? `${step}_` : step.replaceAll('$', '_').slice(0, 64)));
    const isLibrary = LIBRARY.test(steps.join('.')) || isComponent(shape.name);
    let module = [isLibrary ? 'library' : 'classes', ...steps].join('/');
    while (this.paths.has(module.toLowerCase())) module += '_';
    this.paths.add(module.toLowerCase());
    this.classes.set(shape, { name: this.identifiers.take(shape.name), module });
    if (shape.isCompiled && !this.scripts.has(shape.script) && shape.script.origin.kind === 'init')
      this.scripts.set(shape.script, module);
  }

  private placeScripts(base: string, scripts: readonly SourceScript[]): void {
    const group = { first: `${base}.scripts`, identifiers: new Identifiers(this.identifiers) };
    const named = scripts.flatMap((script) => this.namedFunctionsOf(script));
    const sizes = new Map(
      scripts.map((script) => [script, this.linesIn(this.trees.get(script) as Script)]),
    );
    const functionSizes = named.map(({ routine }) => this.linesIn(routine.frame.body));
    const isSplit = [...sizes.values(), ...functionSizes].reduce((a, b) => a + b, 0) > MOST_LINES;
    let [module, lines] = [group.first, 0];
    const partFor = (size: number, name: () => string, suffix: string, isNew = false): string => {
      if (isSplit && (isNew || (lines > 0 && lines + size > MOST_LINES))) {
        let stem = `${base}.${name()
          .replace(/[^\w]+/g, '-')
          .slice(0, 32)}`;
        while (this.paths.has(`${stem}${suffix}`.toLowerCase())) stem += '_';
        [module, lines] = [stem + suffix, 0];
        this.paths.add(module.toLowerCase());
      }
      lines += size;
      this.groups.set(module, group);
      return module;
    };
    for (const script of scripts)
      this.scripts.set(
        script,
        partFor(sizes.get(script) ?? 0, () => sceneOf(script), '.scripts'),
      );
    named.forEach(({ key, routine }, index) => {
      const home = partFor(functionSizes[index] ?? 0, () => key, '.functions', index === 0);
      this.functions.set(routine, { name: group.identifiers.take(key), module: home });
    });
    for (const { origin } of scripts) {
      const thing = this.inference.stage.thingOf(
        (origin.kind === 'init' && origin.sprite) || origin.symbol,
      );
      if (thing) this.ofSymbols.set(thing, group.first);
    }
  }

  private namedFunctionsOf(script: SourceScript): { key: string; routine: Routine }[] {
    const { flow } = this.inference;
    return (this.trees.get(script) as Script).body.flatMap((statement) => {
      const setting = statement.kind === 'expression' ? statement.expression : statement;
      const value =
        setting.kind === 'functionDeclaration'
          ? setting.function
          : setting.kind === 'assign' || setting.kind === 'var'
            ? setting.value
            : undefined;
      const use = flow.uses.get(setting.kind === 'assign' ? setting.target : setting);
      const routine = value?.kind === 'function' ? flow.routines.get(value) : undefined;
      if (
        !routine ||
        !use?.lookup ||
        use.lookup.scope.isRetargeted ||
        !/^[A-Za-z_$][\w$]*$/.test(use.name) ||
        use.name.startsWith('__')
      )
        return [];
      const definition = { key: use.name, routine };
      this.definitions.set(statement, definition);
      return [definition];
    });
  }

  /** Leaves out the functions that are written elsewhere. */
  private linesIn(body: Script | FunctionLiteral): number {
    let lines = 3;
    walk(body, (node: Node) => {
      if (this.definitions.has(node as Statement) || this.inference.classes.definitions.has(node))
        return false;
      const lists =
        node.kind === 'script' || node.kind === 'function'
          ? [node.body]
          : bodiesOf(node as Statement);
      for (const { length } of lists) lines += length && length + 1;
      return true;
    });
    return lines;
  }

  private findCycles(): void {
    const { classes } = this.inference;
    const importers = new Map<ClassShape, ClassShape[]>();
    for (const shape of classes.all) {
      const used = new Set(ancestorsOf(shape).slice(0, 1));
      const isWithScript = this.scripts.get(shape.script) === this.homeOfClass(shape).module;
      for (const root of isWithScript
        ? [this.trees.get(shape.script) as Script]
        : [shape.constructor, ...shape.members.map(({ source }) => source)]) {
        walk(root, (node) => {
          const named = classes.namedBy(node) ?? classes.definitions.get(node);
          if (named) used.add(named);
          return true;
        });
      }
      for (const one of used) addTo(importers, one, shape);
    }
    for (const base of new Set(classes.all.flatMap((shape) => ancestorsOf(shape).slice(0, 1)))) {
      const leadingBack = new Set([base]);
      for (const shape of leadingBack)
        for (const importer of importers.get(shape) ?? []) leadingBack.add(importer);
      for (const own of [base, ...ancestorsOf(base)]) leadingBack.delete(own);
      this.forbidden.set(base, leadingBack);
    }
  }
}

/** Flash MX's own components, by the name of their class or their symbol. */
export function isComponent(name: string): boolean {
  return /^(F(UIComponent|PushButton|CheckBox|RadioButton(Group)?|ComboBox(Item)?|ListBox|ListItem|Scroll(Bar|Pane|SelectList)|Selectable(List|Item)|Label|BoundingBox|StyleFormat)|DataProvider)(Class|Symbol)?$/.test(
    name,
  );
}

/** The label under which a script's frame lies. */
function sceneOf({ origin }: SourceScript): string {
  if (origin.kind === 'button') return 'more';
  const keyframes = origin.symbol.layers.flatMap((layer) => layer.keyframes);
  const labelled = keyframes
    .filter(({ label, frame }) => label && frame <= origin.frame)
    .sort((a, b) => a.frame - b.frame);
  return labelled.at(-1)?.label ?? `frame${origin.frame}`;
}
