import { toCommonJs } from '../../../src/workshop/lockstep/port/common-js';
import { freeNameIn } from '../../../src/translator/classes/emit/free-names';
import {
  type Statement,
  declaration,
  identifier,
  member,
  statement,
} from '../../../src/translator/print/syntax';
import { Chance } from '../../../src/workshop/conform/chance';
import { classes, respelt, translate } from './loading';

const blockWith = (text: string) =>
  classes!.bytecode.find(({ bytes }) => Buffer.from(bytes).includes(text))!;

test('spoilt bytecode gives code that parses, or says what was lost, and never throws', () => {
  const outcomes = { whole: 0, flawed: 0, refused: 0 };
  const block = blockWith('numbers');
  for (let seed = 1; seed <= 40; seed++) {
    const chance = new Chance(seed);
    const bytes = Uint8Array.from(block.bytes);
    // The methods' code lies at the end.
    const from = chance.percent(75) ? bytes.length >> 1 : 0;
    for (let left = chance.between(1, 4); left > 0; left--)
      bytes[chance.between(from, bytes.length - 1)] = chance.between(0, 255);
    const { files, damage, classes: made } = translate([{ ...block, bytes }]);
    for (const text of files.values()) new Function('exports', 'require', toCommonJs(text));
    outcomes[
      damage.length > 0
        ? 'refused'
        : made.some(({ flaws }) => flaws.length > 0)
          ? 'flawed'
          : 'whole'
    ]++;
  }
  for (const count of Object.values(outcomes)) expect(count).toBeGreaterThan(0);
});

test('a count that the bytes cannot hold is refused at once', () => {
  const bytes = Uint8Array.of(16, 0, 46, 0, 0xff, 0xff, 0xff, 0xff, 0x0f, 1, 2, 3);
  expect(translate([{ bytes, isLazy: true }]).damage).toEqual(['its data ends too soon']);
});

test('a hostile name stays text', () => {
  const { files } = translate(respelt('radius', '*/`;x('));
  const text = [...files.values()].join('');
  expect(text).toContain("'public */`;x('");
  for (const code of files.values()) new Function('exports', 'require', toCommonJs(code));
  expect(text.replace(/'[^'\n]*'/g, '')).not.toContain(';x(');
});

test('a class that neither the movie nor the runtime has is named', () => {
  const uses = translate(respelt('Event', 'Evict')).classes.flatMap((one) => one.uses);
  expect(uses).toContainEqual({ kind: 'missing', name: 'flash.events.Evict' });
});

test("a variable may have the name of one of the translator's own", () => {
  const text = [...translate(respelt('late', 'temp')).files.values()].join('');
  expect(text).toContain('const temp_: Value = new Ball();');
});

test('a variable that nothing declares is found, wherever it stands', () => {
  const use = statement(member(identifier('window'), 'location'));
  const declared = declaration('let', 'window');
  const freeIn = (...body: Statement[]) => freeNameIn({ parameters: [], body }, () => false);
  expect(freeIn(declared, use)).toBeUndefined();
  expect(freeIn({ type: 'BlockStatement', body: [declared] }, use)).toBe('window');
});
