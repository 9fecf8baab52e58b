import { Chance } from '../../../src/workshop/conform/chance';
import { scriptsSwf, useRuffle } from '../../support/ruffle';
import { randomProgram } from '../../translator/random-program';
import { tracesOfImport } from './imported';

const { play } = useRuffle();

const VALUES = [
  ...['0', '1', '-2.5', '1 / 0', '0 / 0', 'true', 'false', 'null', 'undefined', 'missing'],
  ...['""', '"0"', '"12"', '" 3"', '"0x1f"', '"a"', '[4]', '[]', 'loud("x", 2)', 'loud("y", "5")'],
];
const OPERATORS = '+ - * / % & | >>> < > <= >= == != === && ||'.split(' ');

/** Values of every type, and calls that tell their order: where ActionScript is not JavaScript. */
function mixedProgram(seed: number): string {
  const chance = new Chance(seed);
  const place = () => chance.pick(['a', 'b', 'A', 'o.p', 'o.q.r', 'missing.p']);
  const expression = (depth: number): string => {
    if (depth === 0) return chance.percent(65) ? `(${chance.pick(VALUES)})` : place();
    const part = () => expression(chance.between(0, depth - 1));
    return chance.weighted(
      [6, () => `(${part()} ${chance.pick(OPERATORS)} ${part()})`],
      [1, () => `(${chance.pick(['!', '-', 'typeof'])} ${part()})`],
      [1, () => `(${part()} ? ${part()} : ${part()})`],
      [1, () => `second(${part()}, ${part()})`],
      [2, () => `(${place()} ${chance.pick(['=', '=', '+=', '-='])} ${part()})`],
      [1, () => chance.pick([`(${place()}++)`, `(--${place()})`])],
    );
  };
  const lines = (count: number) =>
    chance.list(count, count, () => `trace(${expression(2)});`).join('\n');
  return `function loud(name, value) { trace(name); return value; }
    function second(one, two) { return two; }
    function inner(a) { var b; ${lines(6)} }
    o = {}; ${lines(12)} inner(${expression(0)});`;
}

describe.each([
  ['control flow', randomProgram],
  ['mixed values', mixedProgram],
])('%s', (_kind, program) => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'program %i, imported, traces what Ruffle traces',
    async (seed) => {
      const swf = scriptsSwf([program(seed)], { version: 6 + (seed % 2) });
      const expected = await play(swf);
      expect(expected).not.toEqual([]);
      expect(await tracesOfImport(swf)).toEqual(expected);
    },
  );
});
