import { stillClip } from '../../../src/runtime';
import {
  Date as FlashDate,
  type Event,
  type EventDispatcher,
  Loader,
  SharedObject,
  Sound,
  Sprite,
  Timer,
  URLLoader,
  URLRequest,
  flashMovie,
  get,
  getTimer,
  set,
} from '../../../src/runtime/flash';
import { STAGE, named, play, square } from './playing';

function eventsOf(source: EventDispatcher, ...types: string[]) {
  const heard: string[] = [];
  for (const type of types) source.addEventListener(type, (event: Event) => heard.push(event.type));
  return heard;
}

test("a Timer keeps the movie's time, also when the frame rate changes", () => {
  const { stage, tick } = play();
  const timer = new Timer(250, 2);
  const heard = eventsOf(timer, 'timer', 'timerComplete');
  timer.start();
  tick(3);
  expect([heard, getTimer()]).toEqual([['timer'], 300]);
  stage.frameRate = 20;
  tick(6);
  expect([heard, getTimer()]).toEqual([['timer', 'timer', 'timerComplete'], 600]);
});

test("URLLoader reads the title's own file, and any other address fails as it would offline", () => {
  const { tick, errors } = play({}, { 'level.txt': () => 'rooms=3' });
  const own = Object.assign(new URLLoader(new URLRequest('level.txt')), {
    dataFormat: 'variables',
  });
  const advert = new URLLoader(new URLRequest('http://ads.example/level.txt'));
  const heard = [own, advert].map((one) => eventsOf(one, 'complete', 'ioError'));
  tick();
  expect([heard, get(own.data, 'rooms'), errors]).toEqual([[['complete'], ['ioError']], '3', []]);
});

test('Loader plays another movie, with its own classes', () => {
  class Part extends Sprite {}
  const root = stillClip('part', { place: [{ symbol: square }] });
  const movie = flashMovie({ ...STAGE, root, definitions: named({ Part }), documentClass: 'Part' });
  const { tick, errors } = play({}, { 'part.swf': () => ({ movie }) });
  const loader = new Loader();
  const heard = eventsOf(
    loader.contentLoaderInfo,
    'open',
    'progress',
    'init',
    'complete',
    'unload',
  );
  loader.load(new URLRequest('part.swf'));
  tick(2);
  expect(loader.content).toBeInstanceOf(Part);
  expect([loader.width, loader.content.root === loader.content]).toEqual([20, true]);
  loader.unload();
  expect([heard, loader.numChildren, errors]).toEqual([
    ['open', 'progress', 'init', 'complete', 'unload'],
    0,
    [],
  ]);
});

test('a class plays the sound that it is linked to, and its channel tells of the end', () => {
  class Ding extends Sound {}
  const sounds = [{ name: 'Ding', source: 'ding.mp3', duration: 150 }];
  const { tick } = play({ sounds, definitions: named({ Ding }) });
  const channel = new Ding().play(0, 2);
  const heard = eventsOf(channel, 'soundComplete');
  tick(2);
  expect([channel.position, heard]).toEqual([50, []]);
  tick();
  expect(heard).toEqual(['soundComplete']);
});

test('a SharedObject is there for the next play of the same movie, and for no other', () => {
  const stored = new Map<string, string>();
  const localStorage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  };
  Object.assign(globalThis, { localStorage });
  const open = (savesAs: string) => (play({ savesAs }), SharedObject.getLocal('scores'));
  const first = open('game');
  set(first.data, 'best', [3, { by: 'Ann' }]);
  first.flush();
  expect([open('game').data, open('another').data]).toEqual([{ best: [3, { by: 'Ann' }] }, {}]);
  Reflect.deleteProperty(globalThis, 'localStorage');
});

test('a date that is first asked for late in a play is the present one', () => {
  const { tick } = play();
  tick(50);
  const now = jest.spyOn(Date, 'now').mockReturnValue(1_000_000);
  const asked = new FlashDate().getTime();
  now.mockRestore();
  expect(asked).toBe(1_000_000);
});

test('getTimer stands still within a frame, except for a loop that waits for it', () => {
  play().tick();
  expect(new Set(Array.from({ length: 1000 }, getTimer))).toEqual(new Set([100]));
  expect(Array.from({ length: 20_000 }, getTimer).at(-1)).toBeGreaterThan(100);
});
