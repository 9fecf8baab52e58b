import { type Input, lockstep, play } from '../../../src/workshop/lockstep/lockstep';

function diary() {
  const lines: string[] = [];
  const note = (word: string) => (point?) => void lines.push(`${word} ${point ?? ''}`.trim());
  const pointer = { moveTo: note('to'), down: note('down'), up: note('up'), click: note('click') };
  return { lines, tick: note('tick'), pointer };
}

const unequal = (ours, theirs) => (ours === theirs ? undefined : 'unequal');

test('a run gives each input to its player, and reads at the start and after each', () => {
  const player = diary();
  const inputs: Input[] = ['tick', [1, 2], 'down', 'up', 'leave', { click: [3, 4] }];
  expect([...play(player, inputs, () => player.lines.splice(0).join())]).toEqual([
    '',
    ...['tick', 'to 1,2', 'down', 'up', 'to', 'click 3,4'],
  ]);
});

test('a live player is left at the step where it parts from a recording', async () => {
  const player = diary();
  const live = play(player, ['tick', 'tick', 'tick'], () => player.lines.length);
  const parting = await lockstep(live, [0, 1, 5, 3], unequal);
  expect(parting).toEqual({ step: 2, ours: 2, theirs: 5, difference: 'unequal' });
  expect(player.lines).toHaveLength(2);
});

test('equal runs never part, and a run that ends early does', async () => {
  expect(await lockstep([1, 2], [1, 2], unequal)).toBeUndefined();
  expect(await lockstep([1], [1, 2], unequal)).toMatchObject({ step: 1, ours: undefined });
});
