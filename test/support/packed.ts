import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../../package.json';
import { useScratch } from './cli';

export const ROOT = path.join(__dirname, '../..');

export function runIn(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Somebody's project, with the packed library in its node_modules. It needs no registry. */
export function usePackedLibrary() {
  const scratch = useScratch();
  const folder = scratch('.');

  beforeAll(() => {
    // A copy is packed, because packing the clone would build it again under the other tests.
    const copy = scratch('copy');
    for (const part of ['dist/lib', 'dist/tools', 'docs'])
      cpSync(`${ROOT}/${part}`, `${copy}/${part}`, { recursive: true });
    writeFileSync(`${copy}/package.json`, JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = runIn(copy, 'npm', 'pack', '--silent').trim();
    const installed = scratch('node_modules/nine-stones');
    mkdirSync(installed, { recursive: true });
    runIn(copy, 'tar', '-xzf', tarball, '--strip-components=1', '-C', installed);
    for (const name of Object.keys(manifest.dependencies)) {
      const link = scratch(`node_modules/${name}`);
      if (!existsSync(path.dirname(link))) mkdirSync(path.dirname(link));
      symlinkSync(`${ROOT}/node_modules/${name}`, link, 'junction');
    }
  });

  return {
    write: scratch,
    node: (...args: string[]) => runIn(folder, process.execPath, ...args),
    /** Checks the files strictly, the package's own declarations too, and writes their JavaScript. */
    compile(...files: string[]) {
      const tsc = `${ROOT}/node_modules/typescript/bin/tsc`;
      const options = '--strict --target es2022 --module node16 --skipDefaultLibCheck'.split(' ');
      runIn(folder, process.execPath, tsc, ...options, ...files);
    },
    bundle: (file: string, options = {}) =>
      buildSync({ entryPoints: [scratch(file)], bundle: true, write: false, ...options })
        .outputFiles![0].text,
  };
}
