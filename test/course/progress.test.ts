import { needsReview } from '../../src/course/marking/lapse';
import { NOT_BEGUN, edited, isUnfiled, judged, replaced } from '../../src/course/progress';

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
  const lastPass = { code: 'a', parts: 1 };
  const saved = { code: 'a', passed: true, lastPass };
  expect(edited(saved, 'a', 'ab')).toEqual({ ...saved, code: 'ab' });
  expect(edited({ code: 'newer', passed: true }, 'a', 'ab')).toEqual({
    code: 'ab',
    passed: true,
    earlier: [{ code: 'newer', passed: true }],
  });
});

test('the text behind a tick from a file or an older release outlasts typing, once', () => {
  const old = { code: 'a', passed: true };
  const typed = edited(edited(old, 'a', 'ab'), 'ab', 'abc');
  expect(typed).toEqual({ code: 'abc', passed: true, earlier: [old] });
});

test('the last pass is the latest text that passed the most, and a reset keeps that text', () => {
  const marks = (passes: number) => [0, 1, 2].map((part) => ({ passed: part < passes }));
  const tries = Object.entries({ a: 1, b: 2, c: 2, d: 1, e: 0 });
  const saved = tries.reduce(
    (work, [code, passes]) => judged({ ...work, code }, code, marks(passes)),
    NOT_BEGUN,
  );
  expect(saved).toEqual({ code: 'e', passed: false, lastPass: { code: 'c', parts: 2 } });
  expect(replaced(saved, NOT_BEGUN).earlier!.map(({ code }) => code)).toEqual(['e', 'c']);
  expect(judged(saved, 'e', marks(3)).passed).toBe(true);
});

test('an answer that is typed in or replaced is no longer in a file', () => {
  const filed = { code: 'a', passed: false, isFiled: true };
  const after = [filed, edited(filed, 'a', 'b'), replaced(filed, { ...filed, code: 'b' })];
  expect(after.map(isUnfiled)).toEqual([false, true, true]);
});

test.each([
  [{ code: 'a', passed: false }, 1, false],
  [{ code: 'a', passed: false }, 4, true],
  [{ code: 'a', passed: true }, 1, true],
  [{ code: 'a', passed: true, lastPass: { code: 'a', parts: 1 } }, 1, false],
  [{ code: 'a', passed: false, lastPass: { code: 'a', parts: 3 } }, 4, false],
  [{ code: 'a', passed: false, earlier: [{ code: 'b', passed: true }] }, 1, true],
])('%j, of %i parts, is marked again before it is handed in: %s', (saved, parts, expected) => {
  expect(needsReview(saved, parts)).toBe(expected);
});

test('the 20 newest versions are kept', () => {
  const texts = Array.from({ length: 30 }, (_, index) => ({ code: `${index}`, passed: false }));
  const saved = texts.reduce((work, next) => replaced(work, next));
  expect(saved).toEqual({ ...texts[29], earlier: texts.slice(9, 29).reverse() });
});
