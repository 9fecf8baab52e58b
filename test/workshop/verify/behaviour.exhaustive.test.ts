import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../../src/cli/verify-runner';
import { rect, shape, stillClip } from '../../../src/runtime';
import { Tag } from '../../../src/swf/format';
import { tag } from '../../../src/swf/write/records';
import { Op } from '../../../src/translator/avm1/opcodes';
import { importMovie } from '../../../src/workshop/project';
import { compile } from '../../../src/workshop/publisher/compiler';
import { publish } from '../../../src/workshop/publisher/publish';
import { entriesFor, findingsOf, momentOf, suspectIn } from '../../../src/workshop/verify/outcome';
import { stageOf } from '../../support/ruffle';
import { useSite } from '../../support/site';
import * as tags from '../../swf/tags';
import { hum, swfOf } from './agreement-cases';

const site = useSite();

/** Holds a SWF to the import of another, as if its owner had changed the port. */
async function verifier() {
  const verify = await movieVerifier(await site.open(VERIFY_RUNNER_PAGE));
  return async (original: Uint8Array, changed = original, { frames = 3, accepted = [] } = {}) => {
    const { files } = await importMovie(changed);
    const plays = [Array(frames - 1).fill('tick')];
    const outcome = await verify(original, files, { seed: 0, plays, accepted, shrinks: true });
    if ('player' in outcome) throw new Error(outcome.message);
    return { ...outcome, files, findings: outcome.differences.flatMap(findingsOf) };
  };
}

test('the probe reads every version, and a movie cannot tell that it is there', async () => {
  const verify = await verifier();
  for (const version of [4, 5, 6, 8]) {
    const [ten, twenty] = [10, 20].map((score) =>
      swfOf({ script: `score = ${score};` }).with(3, version),
    );
    expect((await verify(twenty, ten)).findings).toEqual([
      '`_root.score` is 10, and 20 in the original.',
    ]);
  }

  const nosy = swfOf({
    version: 6,
    script: `bag = { inner: { n: 1 } }; bag.inner.outer = bag;
      bag.addProperty("weight", function () { trace("weighed"); return random(9); }, null);
      bag.__resolve = function (name) { trace(name); };
      onEnterFrame = function () {
        var all = [_root, _global.Object.prototype, Sound.prototype, bag, bag.inner];
        for (var at = 0; at < all.length; at++) for (var name in all[at]) trace(name);
        trace([random(1000), typeof flash, getBytesTotal(), _framesloaded]);
      };`,
  });
  expect(await verify(nosy)).toMatchObject({ findings: [], unchecked: [] });

  // As a protector has it: the script jumps back into a tag that no player knows.
  const hidden = (score) => {
    const code = compile(`score = ${score};`);
    const jump = tags.bytes(Op.Jump, tags.u16(2, -(code.length + 7)));
    return tags.swf([tag(253, code), tag(Tag.DoAction, jump), tags.SHOW, tags.END]);
  };
  expect(await verify(hidden(20), hidden(10))).toMatchObject({
    findings: ['`_root.score` is 10, and 20 in the original.'],
    unchecked: [expect.stringContaining('Sounds on keyframes')],
  });

  const spy = swfOf({ script: 'trace(typeof Sound.prototype.start.method);' });
  expect(await verify(spy)).toMatchObject({
    findings: [],
    unchecked: [expect.stringContaining('plays otherwise with the probe')],
  });
});

test('in a long play a value is named at its true frame, with its line', async () => {
  const verify = await verifier();
  const game = (prize) =>
    swfOf({
      script: `n = 1; hero = { purse: [0] };
        onEnterFrame = function () { if (++n == 1234) hero.purse[0] += ${prize}; };`,
    });
  const { differences, findings, files } = await verify(game(20), game(10), { frames: 3000 });
  expect(findings).toEqual(['`_root.hero.purse[0]` is 10, and 20 in the original.']);
  expect(momentOf(differences[0])).toBe('at frame 1234, with no input');
  const [, file, line] = /^(.*):(\d+)/.exec(suspectIn(differences[0], files)!)!;
  expect(String(files.get(file)).split('\n')[Number(line) - 1]).toContain('10');
});

test('sounds that scripts and keyframes start are compared', async () => {
  const verify = await verifier();
  const attach = 'noise = new Sound(); noise.attachSound("hum");';
  const silent = swfOf({ script: attach, frames: 2 });
  const scripted = swfOf({ script: `${attach} noise.start();`, frames: 2 });
  const timed = swfOf({ script: attach, frames: 2, layer: [{ frame: 2, sound: { sound: hum } }] });
  expect((await verify(timed)).findings).toEqual([]);
  expect((await verify(silent, scripted)).findings).toEqual([
    'Only the port started the sound "hum".',
  ]);
  expect((await verify(timed, silent)).findings).toEqual([
    'Only the original started a sound of 1000 ms.',
  ]);
});

test('it goes on past drawing, tells of behaviour first, and passes what is accepted', async () => {
  const verify = await verifier();
  const shop = (color, price) =>
    swfOf({
      script:
        'n = 1; onEnterFrame = function () { logo._x++; if (++n == 4) price = ' + price + '; };',
      place: [
        { symbol: stillClip('logo', { draw: [shape(rect(0, 0, 20, 20), color)] }), name: 'logo' },
      ],
    });
  const [original, changed] = [shop('#ff0000', 5), shop('#0000ff', 7)];
  const { differences } = await verify(original, changed, { frames: 6 });
  const entries = differences.flatMap(entriesFor);
  expect(entries).toEqual([{ value: '_root.price' }, { drawing: 'logo' }]);
  const accepted = [...entries, { trace: 'never' }].map((entry) => ({ ...entry, reason: 'Asked' }));
  expect(await verify(original, changed, { frames: 6, accepted })).toMatchObject({
    frames: 6,
    differences: [],
    accepted: [{ isMet: true }, { isMet: true }, { isMet: false }],
  });
});

test('an accepted drawing covers what shows of it through something smaller, and no more', async () => {
  const verify = await verifier();
  const square = (name, side, color) =>
    stillClip(name, { draw: [shape(rect(0, 0, side, side), color)] });
  const scene = (sky, coin) =>
    swfOf({
      place: [
        { symbol: square('sky', 40, sky), name: 'sky' },
        { symbol: square('veil', 36, '#ffffff40') },
        { symbol: square('coin', 10, coin), name: 'coin', x: 80, y: 80 },
      ],
    });
  const accepted = [{ drawing: 'sky', reason: 'Night' }];
  const original = scene('#0000ff', '#ff0000');
  const { differences } = await verify(original, scene('#000000', '#00ff00'), { accepted });
  expect(differences.flatMap(entriesFor)).toEqual([{ drawing: 'coin' }]);
});

test('the original plays a cut intro alone, and its clock and dice wait for the port', async () => {
  const verify = await verifier();
  const frames = [1, 5, 20].map((frame) => ({ frame, script: `at${frame}` }));
  const movie = (at1, prize = 1) =>
    publish(stageOf(20, frames), {
      version: 7,
      scripts: {
        at1,
        at5: 'trace("our sponsor");',
        at20: `stop(); onEnterFrame = function () { now = [getTimer(), random(1000), ${prize}]; };`,
      },
    });
  const [original, cut] = [movie('play();'), 'gotoAndPlay(20);'];
  const { differences } = await verify(original, movie(cut));
  expect(entriesFor(differences[0])).toEqual([{ cut: [1, 19] }]);
  const accepted = [{ cut: [1, 19], reason: 'No sponsor' }];
  expect((await verify(original, movie(cut), { accepted })).findings).toEqual([]);
  const passesThrough = movie('gotoAndPlay(19);');
  expect((await verify(original, passesThrough, { accepted })).findings).toEqual([]);
  expect((await verify(original, movie(cut, 2), { accepted })).findings).toEqual([
    '`_root.now[2]` is 2, and 1 in the original.',
  ]);
});
