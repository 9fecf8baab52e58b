import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Compiler, LoaderContext } from 'webpack';
import { loadFromDisk } from './disk';
import { HAS_LOADER } from './loaders';
import { MEDIA_FILE } from './media';

const NAME = 'nine-stones';

/** Lets webpack import a project's art, pictures and sounds. */
export function webpackPlugin(): (compiler: Compiler) => void {
  return ({ hooks, options, webpack }) => {
    const isPlain = { resourceQuery: /^$/ };
    options.module.rules.push(
      { ...isPlain, test: HAS_LOADER, loader: __filename },
      { ...isPlain, test: MEDIA_FILE, type: 'asset/inline' },
    );
    // The runtime and its libraries ask that their licences go wherever they do.
    hooks.thisCompilation.tap(NAME, (compilation) => {
      const text = readFileSync(path.join(__dirname, '../licences.txt'));
      compilation.emitAsset('licences.txt', new webpack.sources.RawSource(text));
    });
  };
}

export function webpackLoader(this: LoaderContext<object>): string {
  const watch = (place: string, isFolder: boolean): void => {
    if (!existsSync(place)) this.addMissingDependency(place);
    else if (isFolder) this.addContextDependency(place);
    else this.addDependency(place);
  };
  try {
    const { code, warnings } = loadFromDisk(this.resourcePath, watch);
    for (const warning of warnings) this.emitWarning(plainError(warning));
    return code;
  } catch (error) {
    throw plainError((error as Error).message);
  }
}

/** A fault in an owner's file needs no stack of ours. */
function plainError(message: string): Error {
  return Object.assign(new Error(message), { hideStack: true, stack: '' });
}
