/** Writes every script, function, class and type into its module. */
import type { Inference } from '../analysis/inference';
import { nameIn } from '../analysis/name-index';
import type { Routine } from '../analysis/routines';
import { Module } from '../print/module';
import {
  type Expression as Syntax,
  type Statement as Output,
  identifier,
  isIdentifier,
  typeNamed,
} from '../print/syntax';
import type { SourceMovie, SourceScript } from '../source';
import type { Script } from '../tree';
import { textOf } from '../walk';
import { COLOR_ARGUMENTS } from './arguments';
import { classOf, takeConstants } from './classes';
import type { FunctionState, Whole } from './context';
import { translateExpression } from './expressions';
import { bodyOf, functionParts, topContext } from './functions';
import { FLASH, Layout, TYPES_MODULE } from './layout';
import { Narrowing } from './narrowing';
import { exposeVariables } from './places';
import { ProjectTypes } from './project-types';
import { translateRegion } from './statements';
import { type Declared, present } from './static-types';
import { SureNumbers } from './sure-numbers';
import { TypeWriter } from './type-nodes';

export class Emitter {
  readonly layout: Layout;
  private readonly whole: Whole;
  private readonly writers = new Map<string, TypeWriter>();
  private readonly tables = new Set<string>();

  constructor(
    private readonly inference: Inference,
    private readonly movie: SourceMovie,
    private readonly trees: ReadonlyMap<SourceScript, Script>,
  ) {
    exposeVariables(inference);
    this.layout = new Layout(inference, movie, trees);
    const isInWith = (node: Parameters<Inference['kindOf']>[0]): boolean =>
      !!inference.flow.uses.get(node)?.lookup?.withs.length;
    this.whole = {
      grammar: { expression: translateExpression, region: translateRegion },
      inference,
      layout: this.layout,
      types: new ProjectTypes(inference, this.layout),
      narrowed: new Narrowing(inference, trees.values()).narrowed,
      sureNumbers: new SureNumbers(inference.bindings, trees.values(), isInWith),
      colors: colorNames(inference),
      variableNames: new Map(),
      localScopes: new Map(),
      addTable: (wanted) => this.addTable(wanted),
    };
  }

  /** Gives each module's text, by its path. */
  write(): Map<string, string> {
    const { inference, layout, whole, trees } = this;
    const { types } = whole;
    // Symbols have the first choice of names.
    for (const symbol of inference.stage.library.toReversed()) {
      const thing = inference.stage.thingOf(symbol);
      if (thing) types.ofThing(thing);
    }
    const classes = inference.classes.all.map((shape) => {
      const writer = this.writerFor(layout.homeOfClass(shape).module);
      return [
        writer.module,
        classOf(
          whole,
          writer,
          shape,
          takeConstants(whole, shape, trees.get(shape.script) as Script),
        ),
      ] as const;
    });
    let done = 0;
    for (const [script, tree] of trees) {
      this.writeScript(script, inference.flow.routines.get(tree) as Routine);
      this.movie.onProgress?.(++done, trees.size);
    }
    for (const [routine, { name, module }] of layout.functions) {
      const writer = this.writerFor(module);
      const isExported = module !== layout.scripts.get(routine.script);
      writer.module.statements.push({
        type: 'FunctionDeclaration',
        name,
        isExported,
        ...functionParts(topContext(whole, writer, routine)),
      });
    }
    this.writeTypes();
    for (const [module, finish] of classes) module.statements.unshift(finish());
    return this.print();
  }

  private writerFor(path: string): TypeWriter {
    const writer =
      this.writers.get(path) ?? new TypeWriter(this.whole.types, this.layout, new Module(path));
    this.writers.set(path, writer);
    return writer;
  }

  private addTable(wanted: string): [Module, string] {
    let name = this.layout.identifiers.take(`${wanted.slice(0, 40)}Data`);
    while (this.tables.has(name.toLowerCase())) name = this.layout.identifiers.take(name);
    this.tables.add(name.toLowerCase());
    return [this.writerFor(`data/${name.replaceAll('$', '-')}`).module, name];
  }

  private writeScript(script: SourceScript, routine: Routine): void {
    const { origin, name, where } = script;
    const writer = this.writerFor(this.layout.scripts.get(script) ?? '');
    const wanted =
      (origin.kind === 'instance' &&
        origin.placement.symbol.kind === 'clip' &&
        origin.placement.name) ||
      '';
    const nameClip = ({ identifiers }: FunctionState): string =>
      identifiers.take(
        isIdentifier(wanted) && /^[a-z]/.test(wanted) && identifiers.isFree(wanted)
          ? wanted
          : 'clip',
      );
    let isUsed = false;
    const context = topContext(
      this.whole,
      writer,
      routine,
      (): Syntax => ((isUsed = true), identifier(clip)),
    );
    const clip: string = nameClip(context.function);
    const body = bodyOf(context);
    const parameters = isUsed
      ? [{ name: clip, annotation: writer.node(present(this.whole.types.ofCell(routine.home))) }]
      : [];
    writer.module.statements.push({
      type: 'FunctionDeclaration',
      name,
      parameters,
      result: typeNamed('void'),
      body,
      isExported: true,
      comment: where,
    });
  }

  private declareRoot(): void {
    const { types } = this.whole;
    const { stage, world } = this.inference;
    const writer = this.writerFor(TYPES_MODULE);
    const body = Object.entries({ root: stage.root, global: world.global }).map(
      ([name, thing]): Output => ({
        type: 'Field',
        name,
        annotation: writer.node(types.ofThing(thing)),
      }),
    );
    writer.module.statements.push({
      type: 'ModuleDeclaration',
      name: FLASH,
      body: [{ type: 'InterfaceDeclaration', name: 'Project', body }],
      comment: 'The types of `_root` and `_global`.',
    });
  }

  private writeTypes(): void {
    const { types } = this.whole;
    if (!this.inference.stage.isLoaded) this.declareRoot();
    for (const declared of types.declared) {
      types.complete(declared);
      // A field's type may name others that are new.
      this.writerFor(declared.module).fields(declared);
    }
  }

  private print(): Map<string, string> {
    const { types } = this.whole;
    const files = new Map<string, string>();
    const written = new Set<Declared>();
    const stale = new Set(this.writers.keys());
    // Printing a type argument may name a type that nothing else has.
    while (stale.size > 0) {
      for (const declared of types.declared) {
        if (written.has(declared) || declared.shape) continue;
        written.add(declared);
        types.complete(declared);
        const writer = this.writerFor(declared.module);
        const { statements } = writer.module;
        statements.splice(
          statements.findLastIndex(({ type }) => type === 'InterfaceDeclaration') + 1,
          0,
          writer.interfaceOf(declared),
        );
        stale.add(declared.module);
      }
      for (const path of stale) files.set(`${path}.ts`, this.writerFor(path).module.toString());
      stale.clear();
      for (const declared of types.declared)
        if (!written.has(declared) && !declared.shape) stale.add(declared.module);
    }
    return files;
  }
}

/** The names of the variables and members that are passed where Flash wants a colour. */
function colorNames({ flow }: Inference): Set<string> {
  const names = new Set<string>();
  for (const node of flow.callees.keys()) {
    const arg =
      'args' in node ? node.args[COLOR_ARGUMENTS.get(textOf(node.name) ?? '') ?? -1] : undefined;
    const name = arg && nameIn(arg);
    if (name && textOf(name)) names.add(textOf(name) ?? '');
  }
  return names;
}
