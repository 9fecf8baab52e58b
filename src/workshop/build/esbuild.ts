import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'esbuild';
import { MEDIA_FILE, mediaAddress } from './media';
import { loadFromDisk } from './disk';
import { HAS_LOADER } from './loaders';

/** Lets esbuild import a project's art, pictures and sounds. */
export function esbuildPlugin(): Plugin {
  return {
    name: 'nine-stones',
    setup(build) {
      build.onLoad({ filter: /./, namespace: 'file' }, ({ path: file }) => {
        if (MEDIA_FILE.test(file))
          return { contents: mediaAddress(file, readFileSync(file)), loader: 'text' };
        if (!HAS_LOADER.test(file)) return undefined;
        const named = (text: string): { text: string } => ({
          text: `${path.relative('', file)}: ${text}`,
        });
        try {
          const { code, warnings } = loadFromDisk(file, () => undefined);
          return { contents: code, resolveDir: path.dirname(file), warnings: warnings.map(named) };
        } catch (error) {
          return { errors: [named((error as Error).message)] };
        }
      });
    },
  };
}
