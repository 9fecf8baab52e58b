import { buildSync } from 'esbuild';
import { ENTRY, type ProjectFiles } from '../../src/workshop/lockstep/port/messages';
import { importMovie } from '../../src/workshop/project';

let reader: string | undefined;

/** A movie with no scripts needs no import: this project reads the SWF as it loads. */
export function projectOfArt(swf: Buffer): ProjectFiles {
  reader ??= buildSync({
    entryPoints: ['src/workshop/swf/read/index.ts'],
    bundle: true,
    globalName: 'reader',
    write: false,
  }).outputFiles[0].text;
  const entry = `
    import * as all from 'nine-stones/features';
    import { readSwf } from './reader';
    const bytes = Uint8Array.from(atob('${swf.toString('base64')}'), (letter) => letter.charCodeAt(0));
    const { stage, scripts } = readSwf(bytes);
    export const movie = {
      ...stage,
      features: Object.values(all).filter((value) => value.start),
      scripts: Object.fromEntries([...scripts.keys()].map((name) => [name, () => {}])),
    };`;
  return new Map([
    [ENTRY, entry],
    ['stage/reader.js', `${reader}\nexport const readSwf = reader.readSwf;`],
  ]);
}

export async function projectOf(swf: Buffer): Promise<ProjectFiles> {
  return (await importMovie(swf)).files;
}
