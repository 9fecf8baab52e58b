/** Writes the stage, and `stage/movie.ts`, which gives it its scripts, classes and features. */
import type { Binary } from '../../runtime/flash/engine/linkage';
import { fromDataUri } from '../../swf/data-uri';
import type { SwfClasses, SwfMovie } from '../../swf/read';
import { UniqueNames, identifier } from '../../swf/read/names';
import { DEFINITIONS_MODULE, FLASH } from '../../translator/classes';
import { ACTIONSCRIPT } from '../../translator/emit/layout';
import { Module } from '../../translator/print/module';
import {
  type Expression,
  type Property,
  arrayOf,
  call,
  literal,
  objectOf,
  property,
  spread,
} from '../../translator/print/syntax';
import { TABLE_FILE } from '../words/catalog';
import { hasText } from '../words/gather';
import { MOVIES_MODULE } from './layout';
import { type Homes, UniqueStems, safeStem } from './names';
import type { WrittenScripts } from './script-files';
import { CORE, DataWriter, FEATURES, type Files, exportConstant } from './symbol-files';

export interface StageOptions {
  readonly title: string;
  /** That of the text files that it loads. */
  readonly codePage?: string;
  /** It is given the SWFs that `MOVIES_MODULE` lists. */
  readonly hasMovies?: boolean;
  /** That of a loaded SWF's source. */
  readonly folder?: string;
}

export function writeStage(
  { title, codePage, hasMovies, folder = '' }: StageOptions,
  swf: SwfMovie,
  homes: Homes,
  scripts: WrittenScripts,
  files: Files,
): void {
  const movie = new Module('stage/movie');
  const stage = stageModule(swf, homes, folder, files);
  const modules = [movie, stage];
  const parts: (Property | Expression)[] = [spread(movie.import('stage', stage.path))];
  if (swf.features.length > 0)
    parts.push(
      property(
        'features',
        arrayOf(
          swf.features.map((name) =>
            movie.import(name, swf.classes && name === 'textFields' ? FLASH : FEATURES),
          ),
        ),
      ),
    );
  parts.push(
    ...(swf.classes ? classParts(movie, swf.classes) : scriptParts(movie, scripts, homes, modules)),
  );
  parts.push(property('fileSize', literal(swf.fileSize)));
  if (
    scripts.builtIns.includes('sharedObjectClass') ||
    scripts.ofClasses?.texts.has('SharedObject')
  )
    parts.push(property('savesAs', literal(title)));
  if (codePage !== undefined && !swf.classes) parts.push(property('codePage', literal(codePage)));

  const maker = swf.classes
    ? movie.import('flashMovie', FLASH)
    : movie.import('actionScriptMovie', ACTIONSCRIPT);
  const alone = call(maker, [objectOf(parts)]);
  const definition = hasMovies
    ? call(movie.import('withFiles', FEATURES), [alone, movie.import('movies', MOVIES_MODULE)])
    : alone;
  exportConstant(movie, 'movie', movie.importType('MovieDefinition', CORE), definition);
  for (const module of modules) files.set(`${module.path}.ts`, module.toString());
}

function classParts(movie: Module, { documentClass }: SwfClasses): Property[] {
  const definitions = property('definitions', movie.import('definitions', DEFINITIONS_MODULE));
  return documentClass === undefined
    ? [definitions]
    : [definitions, property('documentClass', literal(documentClass))];
}

/** It adds to `modules` those that it needs. */
function scriptParts(
  movie: Module,
  scripts: WrittenScripts,
  homes: Homes,
  modules: Module[],
): Property[] {
  /** Puts a value in a module of its own, and gives its import. */
  const apart = (name: string, data: object, comment: string): Expression => {
    const module = new Module(`stage/${name}`);
    exportConstant(module, name, undefined, new DataWriter(module, homes).value(data), comment);
    modules.push(module);
    return movie.import(name, module.path);
  };

  const parts: Property[] = [];
  parts.push(
    property('builtIns', arrayOf(scripts.builtIns.map((name) => movie.import(name, ACTIONSCRIPT)))),
  );
  const aliases = new UniqueNames();
  const groups = scripts.modules.map((module) =>
    spread(movie.importAll(aliases.claim(identifier(module.split('/').at(-1) ?? '')), module)),
  );
  if (scripts.classes.length > 0) {
    const index = classIndex(scripts);
    modules.push(index);
    parts.push(property('classes', movie.import('classes', index.path)));
    groups.push(spread(movie.import('classScripts', index.path)));
  }
  parts.push(property('scripts', objectOf(groups)));
  if (scripts.names.length > 0)
    parts.push(
      property(
        'names',
        apart(
          'names',
          scripts.names,
          'Before SWF 7 names ignore case. A name that a script computes gets the spelling here.',
        ),
      ),
    );
  if (Object.keys(scripts.assumptions).length > 0)
    parts.push(
      property(
        'assumptions',
        apart(
          'assumptions',
          scripts.assumptions,
          'The kinds of value that `checked` lets a computed name give to each variable, and the functions that it may not find.',
        ),
      ),
    );
  if (scripts.zeros.length > 0)
    parts.push(
      property(
        'zeros',
        apart(
          'zeros',
          scripts.zeros,
          'Scripts use these variables in sums before they are sure to be set. On every clip they start at 0.',
        ),
      ),
    );
  return parts;
}

/** Gives each file that ActionScript 3 has embedded a file of its own again. */
class StageWriter extends DataWriter {
  private readonly stems = new UniqueStems();
  private readonly names = new UniqueNames();
  private readonly addresses = new Map<string, Expression>();

  constructor(
    module: Module,
    homes: Homes,
    private readonly stage: SwfMovie['stage'],
    private readonly files: Files,
  ) {
    super(module, homes);
  }

  override object(data: object): Expression {
    const binary = this.stage.binaries?.find((one) => one === data);
    if (!binary) return super.object(data);
    const address = this.addresses.get(binary.source) ?? this.write(binary);
    this.addresses.set(binary.source, address);
    return objectOf([property('name', literal(binary.name)), property('source', address)]);
  }

  private write({ name, source }: Binary): Expression {
    const stem = this.stems.claim(safeStem(name) || 'file');
    const path = `assets/embedded/${stem}.bin`;
    this.files.set(path, fromDataUri(source, stem).bytes);
    return this.module.importDefault(this.names.claim(identifier(`${stem} url`)), path);
  }
}

/** All the SWFs of a title take their words from the one table at its top. */
function stageModule(swf: SwfMovie, homes: Homes, folder: string, files: Files): Module {
  const module = new Module('stage/stage');
  let value = new StageWriter(module, homes, swf.stage, files).value(swf.stage);
  if (hasText(swf)) {
    const words = module.importDefault('words', folder.replace(/[^/]+/g, '..') + TABLE_FILE);
    value = call(module.import('withWords', FEATURES), [
      value,
      words,
      ...(folder ? [literal(folder)] : []),
    ]);
  }
  exportConstant(module, 'stage', module.importType('Stage', CORE), value);
  return module;
}

function classIndex({ classes, listings }: WrittenScripts): Module {
  const index = new Module('stage/classes');
  exportConstant(
    index,
    'classes',
    undefined,
    arrayOf(classes.map(({ name, module }) => index.import(name, module))),
    'Every class that the movie has.',
  );
  const own = classes.filter(
    ({ script, module }) => listings.get(script.name)?.file === `${module}.ts`,
  );
  const inits = own.map(({ script: { name }, module }) =>
    property(name, index.import(name, module)),
  );
  exportConstant(
    index,
    'classScripts',
    undefined,
    objectOf(inits),
    'The init actions that put them on `_global`, and give their statics a value.',
  );
  return index;
}
