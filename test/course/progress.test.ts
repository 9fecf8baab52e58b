import { edited, replaced } from '../../src/course/progress';

const RESET = { passed: false };

test('a reset keeps the text with its tick, and bringing it back leaves nothing behind', () => {
  const work = { code: 'mine', passed: true };
  const reset = replaced(work, RESET);
  expect(reset).toEqual({ passed: false, earlier: [work] });
  expect(replaced(reset, RESET)).toEqual(reset);
  expect(replaced(reset, work)).toEqual(work);
});

test('a tick is not dropped because the same text comes again without one', () => {
  const work = { code: 'solution', passed: true };
  const again = replaced(replaced(work, RESET), { code: 'solution', passed: false });
  expect(again.earlier).toEqual([work]);
});

test('typing keeps no versions, unless it would overwrite what another tab saved', () => {
  expect(edited({ code: 'a', passed: true }, 'a', 'ab')).toEqual({ code: 'ab', passed: true });
  expect(edited({ code: 'newer', passed: true }, 'a', 'ab')).toEqual({
    code: 'ab',
    passed: true,
    earlier: [{ code: 'newer', passed: true }],
  });
});

test('the 20 newest versions are kept', () => {
  const texts = Array.from({ length: 30 }, (_, index) => ({ code: `${index}`, passed: false }));
  const saved = texts.reduce((work, next) => replaced(work, next));
  expect(saved).toEqual({ ...texts[29], earlier: texts.slice(9, 29).reverse() });
});
