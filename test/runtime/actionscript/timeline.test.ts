import type { ButtonSymbol } from '../../../src/runtime';
import { SQUARE } from '../timeline/movies';
import { play } from './play';

const button: ButtonSymbol = {
  ...{ kind: 'button', name: 'close' },
  ...{ up: SQUARE, over: SQUARE, down: SQUARE, hit: SQUARE },
};

test('attachMovie makes an exported button, with its own handlers and assigned ones', async () => {
  const { movie, traces } = await play(
    `var made = attachMovie("close", "b", 1);
     trace(made + " " + typeof b);
     b._x = 50;
     b.onRelease = function () { trace("assigned"); };`,
    { exports: [{ ...button, on: { release: 'own' } }], scripts: { own: 'trace("own");' } },
  );
  movie.pointer.click([55, 5]);
  expect(traces).toEqual(['_level0.b object', 'own', 'assigned']);
});
