// How much of a built project is the runtime.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { filesOf, folderOf, gzippedKilobytes, webpack } from './project';
import { sum } from '../tables';

/** A module that keeps all that the project imports from the runtime, and nothing else. */
function runtimeOf(name: string) {
  const sources = new Map<string, string>();
  for (const text of filesOf(name).values()) {
    for (const [, names, from] of text.matchAll(/^import \{([^}]*)\} from ('nine-stones.*')/gm)) {
      for (const value of names.split(',').map((each) => each.trim())) {
        if (/^\w+$/.test(value)) sources.set(value, from);
      }
    }
  }
  const imports = [...sources].map(([value, from]) => `import { ${value} } from ${from};\n`);
  const contents = `${imports.join('')}window.kept = [${[...sources.keys()].join()}];`;
  // A page fetches SoundJS only if its movie has sounds.
  return { name, contents, hasSounds: sources.has('sounds') };
}

type Runtime = ReturnType<typeof runtimeOf>;

function roughBytes({ name, contents, hasSounds }: Runtime) {
  const stdin = { contents, resolveDir: folderOf(name) };
  const external = hasSounds ? [] : ['*/soundjs.mjs'];
  const settings = { bundle: true, minify: true, format: 'esm', logLevel: 'error' } as const;
  return buildSync({ stdin, external, write: false, ...settings }).outputFiles[0].contents.length;
}

async function shippedKilobytes({ name, contents, hasSounds }: Runtime) {
  const out = `${folderOf(name)}/runtime`;
  writeFileSync(`${out}.mjs`, contents);
  await webpack(name, ['--entry-reset', '--entry', `${out}.mjs`, '--output-path', out]);
  const scripts = hasSounds ? readdirSync(out).filter((file) => file.endsWith('.js')) : ['main.js'];
  return sum(scripts.map((file) => gzippedKilobytes(readFileSync(`${out}/${file}`))));
}

/** The least, the median and the most. A project's own build is slow, so esbuild picks the three. */
export async function runtimeKilobytes(names: string[]): Promise<number[]> {
  const ranked = names
    .map(runtimeOf)
    .map((runtime) => ({ runtime, bytes: roughBytes(runtime) }))
    .sort((a, b) => a.bytes - b.bytes);
  const sizes = new Map<number, number>();
  const ranks = [0, ranked.length >> 1, ranked.length - 1];
  for (const rank of new Set(ranks)) sizes.set(rank, await shippedKilobytes(ranked[rank].runtime));
  return ranks.map((rank) => sizes.get(rank));
}
