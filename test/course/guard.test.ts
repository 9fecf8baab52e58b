import { LOOP_GUARD, guardLoops } from '../../src/course/run/guard';

function run(code: string) {
  const turns: number[] = [];
  const guard = (line: number) => turns.push(line);
  const result = new Function(LOOP_GUARD, `let n = 0;${guardLoops(code)}\nreturn n;`)(guard);
  return { result, turns };
}

test.each([
  ['while (n < 2) n++', 2, [1, 1]],
  ['\ndo n++; while (n < 2)', 2, [2, 2]],
  ['for (const a of [1, 2])\nfor (const b in [0]) n += a', 3, [1, 2, 1, 2]],
  ['for (; n < 2; n++);for (;;) break;', 2, [1, 1, 1]],
  ['outer: for (; n < 2; n++) for (;;) continue outer;', 2, [1, 1, 1, 1]],
  ['if (n) while (n) n--; else n = 7 // while (true) {}', 7, []],
])('%j keeps its meaning, and reports each turn by its line', (code, result, turns) => {
  expect(run(code)).toEqual({ result, turns });
  expect(guardLoops(code).split('\n')).toHaveLength(code.split('\n').length);
});

test.each([
  ['\r\n\r\nlet x = ;', /^Syntax error: Unexpected token$/, 3],
  ['\nimport x from "./x.js"', /cannot import/, 2],
  ['export * from "./x.js"', /cannot import/, 1],
  ['() => import("./x.js")', /cannot import/, 1],
  [' '.repeat(50_001), /longer than 50,000 characters/, undefined],
])('refusal %#', (code, message, line) => {
  const refusal = expect.objectContaining({ message: expect.stringMatching(message), line });
  expect(() => guardLoops(code)).toThrow(refusal);
});
