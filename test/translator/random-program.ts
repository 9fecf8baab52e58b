import { Chance } from '../../src/workshop/conform/chance';

const BINARY = '+ - * / % & | ^ << >> >>> < > <= >= == != === !== && ||'.split(' ');
const ASSIGNING = '= += -= %= &= |= ^= >>='.split(' ');
const PLACES = ['a', 'b', 'long', 'o.p', 'o["q"]', 'list[a & 1]', 'p'];

/**
 * A program that means the same in ActionScript 1 and in JavaScript, so that Node can say what it
 * should trace: whole numbers only, and no side effects in arguments, which Flash reads backwards.
 */
export function randomProgram(seed: number): string {
  const chance = new Chance(seed);
  const functions: string[] = [];
  let count = 0;

  function expression(depth: number, isPure = false): string {
    if (depth === 0) return chance.percent(40) ? `${chance.between(0, 9)}` : chance.pick(PLACES);
    const part = () => expression(depth - 1, isPure);
    const pure = () => expression(depth - 1, true);
    const place = chance.pick(PLACES);
    const effects = isPure ? 0 : 1;
    return chance.weighted(
      [5, () => `((${part()} ${chance.pick(BINARY)} ${part()}) | 0)`],
      [2, () => `((${chance.pick(['-', '+', '~', '!'])} ${part()}) | 0)`],
      [1, () => `(${part()} ? ${part()} : ${part()})`],
      [1, () => `(${part()}, ${part()})`],
      [1, () => `[${pure()}, ${pure()}][${chance.between(0, 1)}]`],
      [1, () => `({ x: ${part()}, y: ${part()} }).x`],
      [1, () => `new Pair(${pure()}, ${pure()}).gap()`],
      [1, () => `(("${chance.pick(['p', 'z', 'toString'])}" in o) | 0)`],
      // These are for the passes that simplify: a constant, a path, a class with an alias of `this`.
      [1, () => `((${part()} * "${chance.between(0, 9)}") | 0)`],
      [1, () => `o[String.fromCharCode(${chance.between(112, 113)})]`],
      [1, () => `eval("o.${chance.pick(['p', 'q'])}")`],
      [1, () => `new Wide(${pure()}).${chance.pick(['gap', 'span'])}()`],
      [2 * effects, () => assignment(place, part())],
      [2 * effects, () => chance.pick([`(${place}++)`, `(--${place})`, `(${place}--)`])],
      [functions.length && effects, () => `${chance.pick(functions)}(${pure()})`],
    );
  }

  function assignment(place: string, value: string): string {
    const operator = chance.pick(ASSIGNING);
    return `(${place} ${operator} ${operator === '%=' ? `(${value} | 1)` : `(${value} & 255)`})`;
  }

  /** `exits` are the statements that may leave the enclosing ones. */
  function statement(depth: number, exits: string[]): string {
    const test = () => expression(1);
    if (depth === 0) {
      return chance.weighted(
        [3, () => `trace((${expression(3)}) | 0);`],
        [1, () => `${expression(2)};`],
        [exits.length ? 3 : 0, () => `if (${test()}) ${chance.pick(exits)};`],
      );
    }
    const n = `n${++count}`;
    const block = (...more: string[]) =>
      chance
        .list(1, 3, () => statement(chance.between(0, depth - 1), [...exits, ...more]))
        .join(' ');
    const loop = () => `{ ${block('break', 'continue', `break ${n}`, `continue ${n}`)} }`;
    return chance.weighted(
      [1, () => `if (${test()}) { ${block()} } else { ${block()} }`],
      [1, () => `${n}: for (var ${n} = 0; ${n} < 3; ${n}++) ${loop()}`],
      [1, () => `var ${n} = 2; ${n}: while (${n}--) ${loop()}`],
      [1, () => `var ${n} = 0; ${n}: do ${loop()} while (++${n} < 2);`],
      [2, () => `${n}: for (var ${n} in o) ${loop()}`],
      [2, () => `with (o) { ${block()} }`],
      [1, () => `${n}: { ${block(`break ${n}`)} }`],
      [
        1,
        () =>
          `switch (${test()} & 3) { case 0: ${block('break')} default: ${block('break')} case ${test()}: ${block('break')} }`,
      ],
    );
  }

  const definitions = chance.list(0, 2, (index) => {
    const body = statement(3, [`return ${expression(1)}`]);
    functions.push(`f${index}`);
    return `function f${index}(b) { ${body} return b; }`;
  });
  return `var a = 1, b = 2, long = 3, p = 4, o = { p: 5, q: 6 }, list = [7, 8];
    function Pair(x, y) { this.x = x; this.y = y; }
    Pair.prototype.gap = function () { return (this.x - this.y) | 0; };
    function Wide(x) { this.x = x; }
    Wide.prototype = new Pair(1, 2);
    Wide.prototype.span = function () { var me = this; return (me.gap() + me.y) | 0; };
    ${chance.list(2, 3, () => statement(3, [])).join('\n')}
    trace([a | 0, b | 0, long | 0, p | 0, o.p | 0, o.q | 0].join());
    ${definitions.join('\n')}`;
}
