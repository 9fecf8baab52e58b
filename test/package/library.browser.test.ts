import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ROOT, usePackedLibrary } from '../support/packed';
import { useSite } from '../support/site';

const project = usePackedLibrary();
const site = useSite();

async function pageWith(...scripts: string[]) {
  const page = await site.open('about:blank');
  await page.setContent('<div style="width: 200px; height: 200px"></div>');
  for (const content of scripts) await page.addScriptTag({ content });
  return page;
}

describe('a program written for 1.0.0', () => {
  beforeAll(() => {
    const program = readFileSync(`${__dirname}/written-for-1.0.0.ts`);
    for (const file of ['old.mts', 'old.cts']) project.write(file, program);
    project.compile('old.mts', 'old.cts');
  });

  describe.each([
    ['import', 'old.mjs'],
    ['require', 'old.cjs'],
  ])('by %s', (_, file) => {
    test('runs in Node', () => {
      const run = `import('./${file}').then((old) => console.log(old.checkTimeline()))`;
      expect(project.node('-e', run)).toBe('the timeline works\n');
    });

    test('runs in a page', async () => {
      const page = await pageWith(project.bundle(file, { globalName: 'old' }));
      expect(await page.evaluate('old.checkTimeline()')).toBe('the timeline works');
      expect(await page.evaluate('old.checkPlayer(document.querySelector("div"))')).toBe(
        'the player works',
      );
    });
  });
});

test('import and require give the same things, from each entry point', () => {
  const program = `for (const entry of ['nine-stones', 'nine-stones/features', 'nine-stones/actionscript', 'nine-stones/flash', 'nine-stones/inspector', 'nine-stones/publisher']) {
    const [required, imported] = [require(entry), await import(entry)];
    const names = Object.keys(required);
    console.log(names.length > 0 && names.every((name) => required[name] === imported[name]));
  }`;
  expect(project.node('-e', `(async () => { ${program} })()`)).toBe('true\n'.repeat(6));
});

test('a bundle of all three holds each class once', () => {
  project.write(
    'all.js',
    `import * as a from 'nine-stones'; import * as b from 'nine-stones/features';
    console.log(a, b, require('nine-stones/actionscript'));`,
  );
  expect(project.bundle('all.js').match(/\bRunawayError\d* = class\b/g)).toHaveLength(1);
});

test('the publisher writes a SWF in Node, and throws the runtime’s own errors', () => {
  const program = `const { SymbolError, stillClip } = require('nine-stones');
  const { CompileError, publish } = require('nine-stones/publisher');
  const stage = (script) => ({ width: 9, height: 9, frameRate: 12, background: '#ffffff', root: stillClip('root', { script }) });
  const attempt = (script, go) => { try { return publish(stage(script), { version: 6, scripts: { go } }) } catch (error) { return error } };
  console.log(Buffer.from(attempt('go', 'stop();')).toString('latin1', 0, 3), attempt('go', '(') instanceof CompileError, attempt('gone', '') instanceof SymbolError);`;
  expect(project.node('-e', program)).toBe('FWS true true\n');
});

test('the inspector opens with its styles on a movie of ActionScript, and leaves nothing behind', async () => {
  project.write(
    'inspect.js',
    `import { Movie, Player, stillClip } from 'nine-stones';
    import { actionScriptMovie } from 'nine-stones/actionscript';
    import { openInspector } from 'nine-stones/inspector';
    const stage = { width: 9, height: 9, frameRate: 12, background: '#ffffff', root: stillClip('root', { script: 'go' }) };
    const movie = new Movie(actionScriptMovie({ ...stage, scripts: { go: (clip) => (clip.score = 7) } }));
    const player = new Player(document.querySelector('div'), movie);
    window.closeInspector = openInspector(document.body, player);`,
  );
  const page = await pageWith(project.bundle('inspect.js'));
  await page.getByRole('tab', { name: 'Watch' }).click();
  expect(await page.getByRole('row', { name: 'score' }).textContent()).toBe('score7');
  expect(
    await page.evaluate('getComputedStyle(document.querySelector(".inspector")).display'),
  ).toBe('grid');
  await page.evaluate('closeInspector()');
  expect(await page.locator('.inspector, style').count()).toBe(0);
});

test('ActionScript 3 by hand is drawn and takes a click, and carries only the classes that it uses', async () => {
  project.write(
    'flash.js',
    `import { mount, stillClip } from 'nine-stones';
    import { MouseEvent, Sprite, flashMovie } from 'nine-stones/flash';
    class Main extends Sprite {
      constructor() {
        super();
        const box = this.addChild(new Sprite());
        const paint = (color) => (box.graphics.beginFill(color), box.graphics.drawRect(0, 0, 9, 9));
        paint(0xff0000);
        box.addEventListener(MouseEvent.CLICK, () => paint(0x0000ff));
      }
    }
    const stage = { width: 9, height: 9, frameRate: 12, background: '#ffffff', root: stillClip('root', {}) };
    mount(document.querySelector('div'), flashMovie({ ...stage, documentClass: Main }));`,
  );
  const bundle = project.bundle('flash.js');
  expect(
    /flash\.(text\.TextField|media\.Sound|net\.\w+|display\.BitmapData)"/.exec(bundle)?.[0],
  ).toBeUndefined();
  const page = await pageWith(bundle);
  const shows = (color: string) =>
    page.waitForFunction((wanted) => {
      const [canvas, copy] = [
        document.querySelector('canvas'),
        new OffscreenCanvas(9, 9).getContext('2d')!,
      ];
      if (canvas?.width) copy.drawImage(canvas, 0, 0, 9, 9);
      return copy.getImageData(4, 4, 1, 1).data.join() === wanted;
    }, color);
  await shows('255,0,0,255');
  await page.locator('canvas').click();
  await shows('0,0,255,255');
});

test('a port of ActionScript 2 carries nothing of ActionScript 3', () => {
  project.write(
    'two.js',
    `import * as all from 'nine-stones/actionscript'; import { mount } from 'nine-stones'; console.log(all, mount);`,
  );
  expect(project.bundle('two.js')).not.toContain('flash.display.Sprite');
});

test('what a feature adds to a symbol’s type comes with the feature', () => {
  project.write(
    'typed.mts',
    `import type { Keyframe } from 'nine-stones';
    import 'nine-stones/features';
    export type Sound = Keyframe['sound'];
    // @ts-expect-error The types are real ones.
    export type Nothing = Keyframe['nonsense'];`,
  );
  expect(() => project.compile('typed.mts')).not.toThrow();
});

test.each([
  ['rect', 'nine-stones', 1, /EventDispatcher|RunawayError/],
  ['Movie', 'nine-stones', 30, /StageGL|WebAudioPlugin/],
  ['keys', 'nine-stones/features', 30, /StageGL|WebAudioPlugin/],
])('a bundle of %s from %s is under %i kB gzipped', (name, entry, kilobytes, leftOut) => {
  project.write('one.js', `import { ${name} } from '${entry}'; console.log(${name});`);
  const bundle = project.bundle('one.js', { minify: true });
  expect(leftOut.exec(bundle)?.[0]).toBeUndefined();
  expect(gzipSync(bundle).length).toBeLessThan(kilobytes * 1000);
});

describe('beside the page’s own CreateJS', () => {
  const theirs = ['easeljs', 'tweenjs']
    .map((name) => readFileSync(`${ROOT}/node_modules/${name}/lib/${name}.js`, 'utf8'))
    .join('\n');
  const remember = 'window.before = { ...createjs }';
  const ours = () => {
    project.write(
      'play.js',
      `import { Movie, Player, rect, shape, stillClip } from 'nine-stones';
      const root = stillClip('root', { draw: [shape(rect(0, 0, 9, 9), '#ff0000')] });
      const stage = { width: 9, height: 9, frameRate: 12, background: '#ffffff', root };
      window.play = () => new Player(document.querySelector('div'), new Movie(stage));`,
    );
    return project.bundle('play.js');
  };

  test.each([
    ['before', () => [theirs, remember, ours()]],
    ['after', () => [ours(), theirs, remember]],
  ])('which loads %s ours, neither touches the other', async (_, scripts) => {
    const page = await pageWith(...scripts());
    const found = await page.evaluate(() => {
      const { createjs, before, play } = window as never as Record<string, never>;
      const player = play();
      player.draw();
      const { stage, canvas } = player.viewport;
      const copy = new OffscreenCanvas(9, 9).getContext('2d')!;
      copy.drawImage(canvas, 0, 0, 9, 9);
      return {
        changed: Object.keys(createjs).filter((name) => createjs[name] !== before[name]),
        usesTheirs: [stage, stage.children[0]].some(
          (view) => view instanceof createjs.DisplayObject,
        ),
        pixel: copy.getImageData(4, 4, 1, 1).data.join(),
      };
    });
    expect(found).toEqual({ changed: [], usesTheirs: false, pixel: '255,0,0,255' });
  });
});
