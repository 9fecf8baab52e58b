import { play, tracesOf } from './play';

const PAIR = `
  ear = new LocalConnection();
  mouth = new LocalConnection();
  ear.hit = function (data) { trace("heard " + data.n); };
  mouth.onStatus = function (info) { trace(info.level); };`;

async function afterATick(script: string) {
  const { movie, traces } = await play(PAIR + script);
  expect([traces, movie.isIdle]).toEqual([[], false]);
  movie.tick();
  return traces;
}

test('a copy of the message arrives before the next frame’s scripts', async () => {
  const script = `
    ear.connect("Pad");
    data = { n: 7 };
    mouth.send("localhost:pad", "hit", data);
    data.n = 8;
    onEnterFrame = function () { trace("frame"); };`;
  expect(await afterATick(script)).toEqual(['status', 'heard 7', 'frame']);
});

test.each([
  'mouth.send("pad", "hit"); ear.connect("pad");',
  'ear.connect("pad"); mouth.send("pad", "hit"); ear.close();',
  'ear.connect("pad"); mouth.send("elsewhere.example:pad", "hit");',
])('a message fails after %s', async (script) => {
  expect(await afterATick(script)).toEqual(['error']);
});

test('a name has one listener, and some names are refused', async () => {
  const calls =
    'ear.connect("a") mouth.connect("A") ear.connect("b") mouth.connect("x:y") mouth.send("a","close")';
  const script = calls.split(' ').map((call) => `trace(${call});`);
  expect(await tracesOf(PAIR + script.join(''))).toEqual(['true', ...Array(4).fill('false')]);
});
