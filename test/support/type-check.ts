import { createHash } from 'node:crypto';
import path from 'node:path';
import ts from 'typescript';

/** A folder that is not there, inside the checkout, so that our node_modules are found from it. */
const ROOT = path.resolve('.cache/project').replaceAll('\\', '/');
const RUNTIME = path.resolve('dist/lib');
/** The libraries' declarations are parsed once for all projects. */
const shared = new Map<string, ts.SourceFile | undefined>();

/** Files that passed, and import nothing of their own project. Movies share their components. */
const sound = new Set<string>();

/** What `tsc` says of an imported project that is only in memory, with the built runtime. */
export function typeErrorsIn(files: ReadonlyMap<string, string | Uint8Array>): string[] {
  const { compilerOptions } = JSON.parse(files.get('tsconfig.json') as string);
  const options = {
    ...ts.convertCompilerOptionsFromJson(compilerOptions, ROOT).options,
    paths: {
      'nine-stones': [`${RUNTIME}/index.d.ts`],
      'nine-stones/*': [`${RUNTIME}/*/index.d.ts`],
    },
  };
  const sources = [...files].filter(([file]) => file.endsWith('.ts'));
  const own = new Map(sources.map(([file, text]) => [`${ROOT}/${file}`, text as string]));
  const disk = ts.createCompilerHost(options);
  const host: ts.CompilerHost = {
    ...disk,
    directoryExists: undefined,
    fileExists: (file) => own.has(file) || disk.fileExists(file),
    getSourceFile(file, version) {
      if (own.has(file)) return ts.createSourceFile(file, own.get(file)!, version);
      if (!shared.has(file)) shared.set(file, disk.getSourceFile(file, version));
      return shared.get(file);
    },
  };
  const program = ts.createProgram([...own.keys()], options, host);
  return [...own.keys()].flatMap((name) => {
    const file = program.getSourceFile(name)!;
    const digest = createHash('sha1').update(file.text).digest('hex');
    if (sound.has(digest)) return [];
    const found = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ];
    if (found.length === 0 && !file.text.includes(" from '.")) sound.add(digest);
    return found.map(({ start = 0, code, messageText }) => {
      const { line } = file.getLineAndCharacterOfPosition(start);
      const message = ts.flattenDiagnosticMessageText(messageText, ' ');
      const source = file.text.slice(file.getLineStarts()[line], file.getLineEndOfPosition(start));
      return `${name.slice(ROOT.length + 1)}:${line + 1}: TS${code} ${message} | ${source.trim()}`;
    });
  });
}
