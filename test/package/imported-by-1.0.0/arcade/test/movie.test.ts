import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Clip, Movie } from 'nine-stones';
import { movie } from '../stage/movie';

const FRAMES = 48;
const RECORDING = 'test/recording.txt';

/** Where each clip is, and on which frame. */
function describe(clip: Clip): string[] {
  const place = [clip._x, clip._y].map(Math.round).join(', ');
  const inner = clip.children.filter((child) => child instanceof Clip).flatMap(describe);
  return [`${clip.path} at ${place} on frame ${clip._currentframe}`, ...inner];
}

/** Plays with the same dice and the same date every time. A script's error is thrown from here. */
function play(): string[] {
  let seed = 1;
  const random = (limit: number): number => (seed = (seed * 48271) % 2147483647) % limit;
  const traces: string[] = [];
  const playing = new Movie(movie, { random, listeners: { trace: (text) => traces.push(text) } });
  for (let frame = 1; frame < FRAMES; frame++) playing.tick();
  return [...traces, ...describe(playing.root)];
}

test('the stage is that of the SWF', () => {
  const { width, height, frameRate, root } = movie;
  assert.deepEqual([width, height, frameRate, root.frames], [200, 100, 12, 2]);
});

test(`the first ${FRAMES} frames play with no error, as in ${RECORDING}`, ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const played = `${play().join('\n')}\n`;
  if (!existsSync(RECORDING)) writeFileSync(RECORDING, played);
  assert.equal(played, readFileSync(RECORDING, 'utf8'));
});
