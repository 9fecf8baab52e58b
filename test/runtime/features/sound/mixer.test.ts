import { Sound, sounds, stopAllSounds } from '../../../../src/runtime/features';
import { mixer } from '../../../../src/runtime/features/sound/mixer';
import { SQUARE, clip, holding, play } from '../../timeline/movies';

const chime = { name: 'chime', source: 'chime.wav', duration: 1000 };

function playing(root) {
  const scene = play(root, {}, [], {}, { frameRate: 10, features: [sounds], sounds: [chime] });
  const mix = scene.movie.use(mixer);
  return { ...scene, mix, times: () => [...mix.voices].map((voice) => mix.elapsed(voice)) };
}

test.each([
  [undefined, [200, 100, 0]],
  ['start', [200]],
  ['stop', []],
])('three keyframes with sync %s', (sync, expected) => {
  const keyframes = [1, 2, 3].map((frame) => ({
    frame,
    sound: { sound: chime, sync: frame > 1 ? sync : undefined },
  }));
  const { tick, times } = playing(clip('root', 9, keyframes));
  tick(2);
  expect(times()).toEqual(expected);
});

test('a stream goes where the playhead goes, and stops when it stops', () => {
  const { root, run, tick, times } = playing(
    clip('root', 9, [{ frame: 2, sound: { sound: chime, sync: 'stream' } }, { frame: 8 }]),
  );
  const steps = [
    () => tick(2),
    () => run(() => root.gotoAndPlay(6)),
    () => run(() => root.stop()),
    () => run(() => root.play()),
    () => tick(2),
  ];
  expect(steps.map((step) => (step(), times()))).toEqual([[100], [400], [], [400], []]);
});

test("a button's sound plays on its event", () => {
  const button = {
    kind: 'button',
    name: 'b',
    up: [],
    over: [],
    down: [],
    hit: SQUARE,
    sounds: { press: { sound: chime } },
  };
  const { movie, times } = playing(clip('root', 1, holding(button, 'b')));
  movie.pointer.moveTo([5, 5]);
  expect(times()).toEqual([]);
  movie.pointer.down();
  expect(times()).toEqual([0]);
});

test('onSoundComplete comes after the last loop, and not after a stop', () => {
  const { movie, tick } = playing(clip('root', 1));
  const sound = new Sound(movie);
  sound.attachSound('chime');
  sound.onSoundComplete = () => movie.trace('done');
  sound.start(0.5, 2);
  expect([tick(7), sound.position, movie.isIdle]).toEqual([[], 700, false]);
  expect([tick(2), tick(), sound.position, movie.isIdle]).toEqual([[], ['done'], 1000, true]);
  sound.start();
  stopAllSounds(movie);
  expect(tick(20)).toEqual([]);
});

test('the envelope, the clip’s volume and pan, and the movie’s volume all apply', () => {
  const sound = {
    sound: chime,
    envelope: [
      [0, 0, 0],
      [400, 1, 1],
    ],
  };
  const { movie, root, mix, tick } = playing(
    clip('root', 1, holding(clip('radio', 1, [{ frame: 1, sound }]), 'radio')),
  );
  const radio = new Sound(root.clip('radio')!);
  radio.setPan(-75);
  radio.setVolume(50);
  new Sound(movie).setVolume(50);
  tick(2);
  expect(mix.loudnessOf([...mix.voices][0])).toEqual([0.125, 0.03125]);
  expect(new Sound(root.clip('radio')!).getPan()).toBe(-75);
});
