import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { readSwf } from '../../../src/swf/read';
import { movieIn } from '../../../src/swf/read/containers';
import { namesBitmapData } from '../../../src/swf/read/graphics';
import { type Project, importMovie } from '../../../src/workshop/project';
import { wordsInScripts } from '../../../src/workshop/words/gather/script-words';
import { typeErrorsIn } from '../../support/type-check';
import { SWF, load, play } from './loading';

const TRACES = readFileSync(`${__dirname}/movie/traces.txt`, 'utf8').trimEnd().split(/\r?\n/);

let project: Project;
beforeAll(async () => void (project = await importMovie(SWF)));
const textOf = (path: string) => String(project.files.get(path));

test('the classes do what their ActionScript does', () => {
  expect(play(load(project.files).definitions)).toEqual({ traces: TRACES, errors: [] });
});

test('each movie that plays the same classes has its own statics and prototypes', () => {
  const { definitions } = load(project.files);
  play(definitions);
  expect(play(definitions).traces).toEqual(TRACES);
});

test('typed code is plain TypeScript, by package, with its ActionScript beside it', () => {
  expect(textOf('classes/shapes/Ball.ts')).toContain('export class Ball implements IRound {');
  expect(textOf('classes/shapes/Ball.ts')).toContain('  private size: number = NaN;');
  expect(textOf('classes/shapes/Ball.ts')).toMatch(
    /grow\((\w+): int = 1\): void \{\s+this.size \+= \1;/,
  );
  expect(textOf('classes/shapes/Ball.as')).toMatch(/public function grow\((\w+):int = 1\):void/);
  expect(textOf('stage/movie.ts')).toContain("documentClass: 'Main'");
});

test('a base that uses its subclass imports it by way of the index', () => {
  expect(textOf('classes/order/Base.ts')).toContain("import { Child } from '../index';");
  expect(textOf('classes/order/Child.ts')).toContain("import { Base } from './Base';");
});

test("the table of classes is not listed among a player's words", () => {
  expect(textOf('classes/definitions.ts')).toContain("'private ");
  const files = wordsInScripts(project.files, []).map(({ file }) => file);
  expect(files).toContain('classes/Main.ts');
  expect(files).not.toContain('classes/definitions.ts');
});

test('scripts are told the size of the file as it is stored', () => {
  const plain = movieIn(SWF);
  const packed = Buffer.concat([
    Buffer.from('C'),
    plain.subarray(1, 8),
    deflateSync(plain.subarray(8)),
  ]);
  expect(readSwf(packed).fileSize).toBe(packed.length);
});

test('a movie that names BitmapData is known to, so that Ruffle draws for it', () => {
  const plain = Buffer.from(movieIn(SWF));
  const renamed = plain.toString('latin1').replace('\x0bconstructoR', '\x0aBitmapData_');
  expect([plain, Buffer.from(renamed, 'latin1')].map(namesBitmapData)).toEqual([false, true]);
});

test('it passes strict tsc, and nothing is left out', () => {
  const own = [...project.files].filter(([path]) => /^(classes\/|tsconfig)/.test(path));
  expect(typeErrorsIn(new Map(own))).toEqual([]);
  expect(project.report.leftOut).toEqual([]);
});
