import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Compilation, Compiler, LoaderContext } from 'webpack';
import { SYMBOLS_PAGE } from '../development/routes';
import { SYMBOLS_HTML, symbolsEntry } from './catalogue';
import { type Look, loadFromDisk } from './disk';
import { HAS_LOADER } from './loaders';
import { MEDIA_FILE } from './media';
import { minifier } from './minifier';
import {
  PACKS_FOLDER,
  type PackedMovie,
  filesOf,
  isStageFile,
  movieFolderOf,
  packedMovie,
  stageStub,
  symbolStub,
} from './packed-movie';
import { STAGE_FILE } from './stage-on-disk';

const NAME = 'nine-stones';
const SYMBOLS = 'symbols';
/** More would hold up the page's own script, and so its loading bar. */
const MOST_PRELOADED = 3;

/** One look at the disk serves all the modules of a compilation. */
const packedFor = new WeakMap<object, Map<string, PackedMovie>>();

/** Packs a project's symbols, art, pictures and sounds. In development it adds the page of symbols. */
export function webpackPlugin(): (compiler: Compiler) => void {
  return (compiler) => {
    const { context, hooks, options, webpack } = compiler;
    const { RawSource } = webpack.sources;
    const isPlain = { resourceQuery: /^$/ };
    options.module.rules.push(
      { ...isPlain, test: [HAS_LOADER, /\.ts$/], enforce: 'post', loader: __filename },
      { ...isPlain, test: MEDIA_FILE, type: 'asset/inline' },
    );
    // An owner who asks for source maps keeps webpack's own, which writes them.
    if (!options.devtool) options.optimization.minimizer ??= [minifier];
    const isDevelopment = options.mode === 'development';
    if (isDevelopment)
      new webpack.EntryPlugin(context, `!!${__filename}!./${STAGE_FILE}?${SYMBOLS}`, SYMBOLS).apply(
        compiler,
      );
    hooks.thisCompilation.tap(NAME, (compilation) => {
      // The runtime and its libraries ask that their licences go wherever they do.
      compilation.emitAsset(
        'licences.txt',
        new RawSource(readFileSync(path.join(__dirname, '../licences.txt'))),
      );
      if (isDevelopment) return compilation.emitAsset(SYMBOLS_PAGE, new RawSource(SYMBOLS_HTML));
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
      compilation.hooks.processAssets.tap({ name: NAME, stage }, () => {
        const page = compilation.getAsset('index.html')?.source.source().toString();
        if (page)
          compilation.updateAsset(
            'index.html',
            new RawSource(page.replace('</head>', `${preloadsOf(compilation)}$&`)),
          );
      });
    });
  };
}

/** What frame 1 needs is fetched beside the page's script, and not after it. */
function preloadsOf(compilation: Compilation): string {
  const { context, options } = compilation.compiler;
  const result = packedFor.get(compilation)?.get(context)?.result;
  const [first] = !result || result instanceof Error ? [] : result.manifest.instalments;
  const names = first ? [first.symbols, ...first.pictures].flat().map(([name]) => name) : [];
  const { publicPath } = options.output;
  const site = typeof publicPath === 'string' && publicPath !== 'auto' ? publicPath : '';
  const links = names.map(
    (name) => `<link rel="preload" as="script" href="${site}${PACKS_FOLDER}${name}.js">`,
  );
  return links.slice(0, MOST_PRELOADED).join('');
}

/** Webpack calls this before any other loader of a file, and calls no other if it gives a module. */
export function pitch(this: LoaderContext<object>): string | undefined {
  const { resourcePath: file } = this;
  const watch: Look = (place, isFolder) => {
    if (!existsSync(place)) this.addMissingDependency(place);
    else if (isFolder) this.addContextDependency(place);
    else this.addDependency(place);
  };
  if (this.resourceQuery === `?${SYMBOLS}`) {
    this.cacheable(false);
    return symbolsEntry(this.rootContext);
  }
  const movie = movieOf(this);
  if (movie && isStageFile(movie, file)) return packedStage(this, movie, watch);
  const stub = movie && symbolStub(movie, file);
  // Any edit may change the numbers in a stub, or mend the fault for which there is none.
  if (stub !== undefined || movie?.result instanceof Error) this.cacheable(false);
  if (stub !== undefined || !HAS_LOADER.test(file)) return stub;
  try {
    watch(file, false);
    const { code, warnings } = loadFromDisk(file, watch);
    for (const warning of warnings) this.emitWarning(plainError(warning));
    return code;
  } catch (error) {
    throw plainError((error as Error).message);
  }
}

function movieOf({
  resourcePath,
  mode,
  _compilation,
}: LoaderContext<object>): PackedMovie | undefined {
  const folder = movieFolderOf(resourcePath);
  if (folder === undefined || !_compilation) return undefined;
  const movies = packedFor.get(_compilation) ?? new Map<string, PackedMovie>();
  const movie = movies.get(folder) ?? packedMovie(folder, mode === 'development');
  packedFor.set(_compilation, movies.set(folder, movie));
  return movie;
}

function packedStage(
  loader: LoaderContext<object>,
  { looks, result }: PackedMovie,
  watch: Look,
): string {
  for (const [place, { isFolder }] of looks) watch(place, isFolder);
  if (result instanceof Error) throw plainError(result.message);
  for (const warning of result.warnings) loader.emitWarning(plainError(warning));
  for (const [name, text] of filesOf(result))
    loader.emitFile(name, text, undefined, { immutable: true, minimized: true });
  return stageStub(result, '__webpack_public_path__');
}

/** A fault in an owner's file needs no stack of ours. */
function plainError(message: string): Error {
  return Object.assign(new Error(message), { hideStack: true, stack: '' });
}
