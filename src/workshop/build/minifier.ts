import { transform } from 'esbuild';
import type { Compiler } from 'webpack';

const NAME = 'nine-stones-minifier';

/** Webpack's own minifier takes half of a build's time, for a script that is 4% smaller. */
export function minifier({ hooks, webpack }: Compiler): void {
  const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
  hooks.compilation.tap(NAME, (compilation) => {
    compilation.hooks.processAssets.tapPromise({ name: NAME, stage }, async () => {
      for (const { name, source, info } of compilation.getAssets()) {
        if (!name.endsWith('.js') || info.minimized) continue;
        // The licences are in licences.txt.
        const options = { minify: true, legalComments: 'none' } as const;
        const { code } = await transform(source.source().toString(), options);
        compilation.updateAsset(name, new webpack.sources.RawSource(code), { minimized: true });
      }
    });
  });
}
