import { translateMovie } from '../../src/translator';
import { compile } from '../../src/workshop/publisher/compiler';
import { clipOf } from '../runtime/actionscript/play';
import { decompile } from './bytecode';

const treeOf = (source: string) => decompile(compile(source)).script;

function translated(source: string, { other = '', isLoaded = false } = {}): string {
  const root = clipOf('main', { script: 'main' });
  const stage = { width: 1, height: 1, frameRate: 1, background: '#ffffff', root } as const;
  const origin = { kind: 'frame', symbol: root, frame: 1 } as const;
  const scripts = [{ name: 'main', where: '', origin, blocks: [treeOf(source)], module: 'main' }];
  const others = other ? [treeOf(other)] : [];
  return [...translateMovie({ version: 7, stage, scripts, others, isLoaded }).files.values()].join(
    '',
  );
}

const SCORES =
  'score = 0; lives = 3; function gain(n) { trace(n + 1) } gain(1); trace(score + lives)';

test('only what another SWF names may hold anything', () => {
  expect(translated(SCORES)).toMatch(/score: number;[^]*gain\(n: number\)/);
  const open = translated(SCORES, { other: '_root.score = "many"; _level0.gain("1")' });
  expect(open).toMatch(/lives: number;\s+score: Value;[^]*gain\(n\??: Value\)/);
});

test('a file of variables may give any of them text', () => {
  expect(translated(`${SCORES}; this.loadVariables("start.txt")`)).toContain(
    'lives: number | string;',
  );
});

test('a loaded SWF does not take its own timeline for _root', () => {
  const text = translated('lives = 3; _root.lives = lives', { other: 'stop()', isLoaded: true });
  expect(text).toMatch(/clip\.lives = 3;\s+\S*clip\._root\)?\.lives = clip\.lives/);
  expect(text).not.toMatch(/import .*_root|interface Project/);
});
