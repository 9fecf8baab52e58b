/** Translates a movie's ActionScript 3 into TypeScript classes. See docs/architecture.md. */
import type { Bytecode } from '../../swf/read';
import { Damage } from '../../swf/read/limits';
import type { Abc, Namespace, ScriptInfo } from '../avm2/abc';
import { Budget } from '../avm2/budget';
import { Decompiler, headOf } from '../avm2/decompile';
import { readAbc } from '../avm2/read';
import { type Code, type Flaw, walkBody } from '../avm2/tree';
import { ClassFile, type Workbench } from './class-file';
import { Planner } from './construction';
import type { Use } from './emit/scope';
import { listingOf } from './listing';
import { Program } from './model/program';
import type { Shape } from './model/types';
import { DEFINITIONS_MODULE, writeDefinitions, writeModules } from './modules';
import { projectIdentifiers } from './names';
import { hasCode } from './statics';

export { DEFINITIONS_MODULE, FLASH, INDEX_MODULE } from './modules';

export interface ClassOptions {
  /** Gives a class its module, which no other has. */
  readonly moduleOf: (packageName: string, localName: string) => string;
  /** Told how many classes have been translated. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface TranslatedClass {
  /** With its package. */
  readonly name: string;
  readonly module: string;
  readonly actionScript: string;
  /** Its functions, and those in them. */
  readonly bodyCount: number;
  readonly flaws: readonly (Flaw & { readonly name: string })[];
  readonly uses: readonly Use[];
}

export interface ClassTranslation {
  /** Each module's text, by its path. */
  readonly files: ReadonlyMap<string, string>;
  readonly classes: readonly TranslatedClass[];
  /** For each block of bytecode that could not be read at all, why. */
  readonly damage: readonly string[];
  /** Every name and string in the bytecode. */
  readonly texts: ReadonlySet<string>;
}

export function translateClasses(
  bytecode: readonly Bytecode[],
  { moduleOf, onProgress }: ClassOptions,
): ClassTranslation {
  const namespaces = new Map<string, Namespace>();
  const damage: string[] = [];
  const eagerScripts = new Set<ScriptInfo | undefined>();
  const blocks = bytecode.flatMap(({ bytes, isLazy }): Abc[] => {
    try {
      const abc = readAbc(bytes, namespaces);
      if (!isLazy) eagerScripts.add(abc.scripts.at(-1));
      return [abc];
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      damage.push(error.message);
      return [];
    }
  });
  const size = bytecode.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const identifiers = projectIdentifiers();
  const program = new Program(blocks, new Decompiler(size), identifiers);
  const whole = new Budget(size);
  const bench: Workbench = {
    program,
    identifiers,
    planner: new Planner(program),
    budgetFor: (method) => new Budget(method.body?.code.length ?? 0, whole),
  };

  const shapes = program.shapes.filter(
    (shape) => shape.info ?? (hasCode(program, shape) || shape.statics.size > 0),
  );
  for (const shape of shapes) shape.module = moduleOf(shape.packageName, shape.localName);
  const files = new Map<Shape, ClassFile>();
  for (const shape of shapes) {
    const holder = program.holders.get(shape.script as ScriptInfo) as Shape;
    files.set(
      shape,
      new ClassFile(
        bench,
        shape,
        holder !== shape && hasCode(program, holder) ? holder : undefined,
      ),
    );
    onProgress?.(files.size, shapes.length);
  }

  const texts = writeModules(files);
  const eager = new Set(shapes.filter(({ script }) => eagerScripts.has(script)));
  const canAsk = program.texts.has('getDefinitionByName') || program.texts.has('getDefinition');
  const named = canAsk
    ? [...program.literals].flatMap((text) => program.natives.named(text.replace('::', '.')) ?? [])
    : [];
  texts.set(`${DEFINITIONS_MODULE}.ts`, writeDefinitions(files, eager, [...new Set(named)]));
  return {
    files: texts,
    classes: [...files.values()].map(summaryOf),
    damage,
    texts: program.texts,
  };
}

function summaryOf({ shape, program, codes, needs }: ClassFile): TranslatedClass {
  const bodies = codes.flatMap(([name, code]) => {
    const all: [string, Code][] = [[name, code]];
    walkBody(
      code.body,
      (node) => node.kind === 'function' && all.push([`a function in ${name}`, node.code]),
      true,
    );
    return all;
  });
  return {
    name: shape.name,
    module: shape.module,
    actionScript: listingOf(shape, (method) =>
      shape.isInterface ? headOf(method) : program.codeOf(shape, method),
    ),
    // Most classes have an empty static initialiser, which is no function of their author's.
    bodyCount: bodies.filter(
      ([name, { body, flaw }]) => flaw ?? (body.length > 0 || !name.startsWith('the static')),
    ).length,
    flaws: bodies.flatMap(([name, { flaw }]) => (flaw ? { ...flaw, name } : [])),
    uses: [...needs.uses.values()],
  };
}
