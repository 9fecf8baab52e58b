import fc from 'fast-check';
import { Movie, circle, path, shape, stillClip } from '../../../src/runtime';
import { Download } from '../../../src/runtime/features/packs/download';
import { validateStage } from '../../../src/runtime/symbols/validate';
import { readSwf } from '../../../src/swf/read';
import { packStage } from '../../../src/workshop/build/pack';
import { publish } from '../../../src/workshop/publisher/publish';
import { stageOf } from '../../support/ruffle';
import { SCRIPTS, randomStage } from '../../swf/random-stage';

/** Packs a stage, and gives its outline as a built page has it. A stand-in for the page runs the scripts. */
function packed(stage) {
  const { manifest, scripts, entries } = packStage(stage, new Set());
  const append = (script) => {
    new Function('document', scripts.get(script.src.replace('.js', ''))!)({
      currentScript: script,
    });
    script.onload();
  };
  Object.assign(globalThis, {
    document: { createElement: () => ({ remove() {} }), head: { append } },
  });
  const download = new Download('', manifest);
  const lists = ['exports', 'fonts', 'sounds', 'bitmaps'].filter((name) => stage[name]);
  const outline = {
    ...stage,
    ...Object.fromEntries(lists.map((name) => [name, download.list(name as never)])),
    root: download.entry(entries.get(stage.root)!, { kind: 'clip', frames: stage.root.frames }),
  };
  return { download, outline, scripts };
}

/** A drawing that does not compress. */
function scribble(seed: number, segments: number) {
  const next = () => (seed = (seed * 48271) % 2147483647) % 9000;
  const data = Array.from({ length: segments }, () => `L${next()} ${next()}`).join('');
  return stillClip(`scribble ${seed}`, { draw: [shape(path(`M0 0${data}`), '#000000')] });
}

test('a stage comes out of its packs as it went in', async () => {
  for (const written of fc.sample(randomStage, { seed: 22, numRuns: 12 })) {
    const { stage: read } = readSwf(publish(written as never, { version: 8, scripts: SCRIPTS }));
    for (const stage of [written, read]) {
      const { download, outline } = packed(stage);
      await download.fetch();
      expect(JSON.parse(JSON.stringify(outline))).toEqual(JSON.parse(JSON.stringify(stage)));
    }
  }
});

test('so do odd numbers and texts, and a symbol that is used twice is still one', async () => {
  const symbol = stillClip('data:,not a file', { draw: [shape(circle(0, 0, Math.PI), '#000000')] });
  const place = [1e-9, 2 ** 60, -0.1 - 0.2, Infinity, 3].map((x) => ({
    symbol,
    x,
    name: 'data:a;base64,=\n\ud800',
  }));
  const stage = stageOf(1, [{ frame: 1, place }]);
  const { download, outline } = packed(stage);
  await download.fetch();
  expect(outline).toEqual(stage);
  const [first, second] = outline.root.layers[0].keyframes[0].place;
  expect(first.symbol).toBe(second.symbol);
});

describe('a large movie', () => {
  const dot = stillClip('dot', { draw: [shape(circle(0, 0, 1), '#000000')] });
  const heavy = [1, 2, 3, 4].map((seed) => scribble(seed, 9000));
  const later = heavy.slice(0, 3).map((symbol, at) => ({ frame: at + 3, place: [{ symbol }] }));
  const moving = [1, 2, 4, 5].map((frame) => ({
    frame,
    place: [{ symbol: dot, x: frame }],
    tween: frame < 5 ? 'linear' : undefined,
  }));
  const stage = {
    ...stageOf(5, later, moving),
    exports: [heavy[3], { ...dot, name: 'loadingBar' }],
  };

  test('can be played as far as it has come, and its first frames come first', async () => {
    const { download, outline } = packed(stage);
    expect(() => new Movie(outline)).toThrow('has not been fetched yet');
    const steps = new Map();
    await download.fetch(() => {
      if (download.instalmentsCome === 0 || steps.has(download.instalmentsCome)) return;
      const { parts, reaches, awaited } = download.soFar();
      validateStage({ ...stage, ...parts }, []);
      steps.set(download.instalmentsCome, [
        reaches.get(parts.root),
        awaited,
        download.share < 0.01,
      ]);
    });
    expect(steps.get(1)).toEqual([2, [heavy[3].name], true]);
    expect(steps.get(2)[0]).toBe(4);
    expect(outline).toEqual(stage);
  });

  test("keeps its sounds' files when its art changes", () => {
    const sounds = [{ name: 'beep', duration: 1, source: 'data:audio/wav;base64,UklGRg==' }];
    const [before, after] = [stage.exports, [dot]].map((exports) => [
      ...packed({ ...stage, exports, sounds }).scripts.keys(),
    ]);
    expect(after.at(-1)).toBe(before.at(-1));
    expect(after[0]).not.toBe(before[0]);
  });
});

test('what is not plain data is refused by name', () => {
  const symbol = { ...stillClip('odd', {}), made: new Date() };
  expect(() => packStage(stageOf(1, [{ frame: 1, place: [{ symbol }] }]), new Set())).toThrow(
    '"made" in symbol "odd" is not plain data',
  );
});
