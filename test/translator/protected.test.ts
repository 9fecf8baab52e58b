import { Bytes } from '../../src/swf/bytes';
import { Tag } from '../../src/swf/format';
import { readSwf } from '../../src/swf/read';
import { tag } from '../../src/swf/write/records';
import { decompileMovie } from '../../src/translator/avm1/decompile';
import { Op } from '../../src/translator/avm1/opcodes';
import { compile } from '../../src/workshop/publisher/compiler';
import { type Assembler, Label } from '../../src/workshop/publisher/compiler/assembler';
import { END, SHOW, bytes, swf, u16, u32 } from '../swf/tags';
import { assembled, call, get, read, say, summaryOf, utf8 } from './bytecode';

const UNKNOWN_TAG = 253;
const STATE = '\x01';
const HELPER = '\x01\x02';
const SECRET = '\x03';
/** Bytes that would be given up if they were ever read. */
const rubbish = (out: Assembler) => out.push(1e9).op(Op.InitArray, 0xff, 0xff, 0xff);
const pool = (out: Assembler, word: string) =>
  out.record(Op.ConstantPool, new Bytes().u16(1).string(word));
const sayConstant = (out: Assembler) => out.record(Op.Push, new Bytes().u8(8).u8(0)).op(Op.Trace);
const jumpBy = (offset: number) => bytes(Op.Jump, u16(2, offset & 0xffff));
const longTag = (code: number, body) => bytes(u16((code << 6) | 63), u32(body.length), body);

function scriptsOf(...tags) {
  const movie = readSwf(swf([tags, SHOW, END], { version: 8 }));
  return [...decompileMovie(movie).values()].flat().map(summaryOf);
}

/** A loop that goes through `cases` in turn, by a state that is planted and worked out by a helper. */
function maze(out: Assembler, cases: ((out: Assembler) => unknown)[]): void {
  const top = new Label();
  out.block(Op.DefineFunction, new Bytes().string(HELPER).u16(0), () => {
    out.push(SECRET, 600, 511).op(Op.Modulo).push(true).op(Op.Multiply, Op.SetVariable);
    get(out, SECRET).op(Op.Return);
  });
  call(out.push(STATE, -89), HELPER).op(Op.Add2, Op.DefineLocal).mark(top);
  [...cases, rubbish].toReversed().forEach((write, fromEnd) => {
    const next = new Label();
    get(out, STATE)
      .push(7 * (cases.length - fromEnd))
      .op(Op.Equals)
      .jumpUnless(next);
    get(out.push(STATE), STATE).push(7).op(Op.Add, Op.SetVariable);
    write(out);
    out.jump(top).mark(next);
  });
  rubbish(out);
}

const mazeBefore = (source: string) =>
  assembled((out, [real]) => {
    maze(out, [(out) => out.jump(real)]);
    out.mark(real).bytes.append(compile(source));
  });

describe('code that is kept outside its tag', () => {
  test('is followed there, and back', () => {
    const hidden = bytes(
      assembled((out) => say(out, 'hidden')),
      jumpBy(11),
    );
    const own = bytes(
      jumpBy(-(hidden.length + 11)),
      assembled((out) => say(out, 'back')),
    );
    expect(scriptsOf(longTag(UNKNOWN_TAG, hidden), longTag(Tag.DoAction, own))).toEqual([
      { text: 'trace("hidden"); trace("back");', flaws: [] },
    ]);
  });

  test('may be far larger than its tag', () => {
    const hidden = bytes(Array(5000).fill(Op.Play), Op.End);
    const own = jumpBy(-(hidden.length + 11));
    const [{ text, flaws }] = scriptsOf(longTag(UNKNOWN_TAG, hidden), longTag(Tag.DoAction, own));
    expect([text.split('play();').length - 1, flaws]).toEqual([5000, []]);
  });

  test('is not followed past the end of its tag, where a script stops', () => {
    const tags = [longTag(Tag.DoAction, jumpBy(6)), longTag(UNKNOWN_TAG, bytes(Op.Play, Op.End))];
    expect(scriptsOf(tags)).toEqual([{ text: '', flaws: [] }]);
  });

  test('is given up, and not copied without end, when many scripts share it', () => {
    const hidden = bytes(Array(2000).fill(Op.Play), Op.End);
    const decoys = Array.from({ length: 200 }, (_, index) =>
      longTag(Tag.DoAction, jumpBy(-(hidden.length + 11 * (index + 1)))),
    );
    const scripts = scriptsOf(longTag(UNKNOWN_TAG, hidden), decoys);
    const whole = scripts.filter(({ flaws }) => flaws.length === 0);
    expect(whole.length).toBeGreaterThan(1);
    expect(whole.length).toBeLessThan(50);
    expect(scripts.at(-1)).toEqual({ text: '', flaws: ['unreadable'] });
  });
});

describe('a test that can go only one way', () => {
  test.each<[string, (out: Assembler) => Assembler]>([
    ['a constant', (out) => out.push(true)],
    ['arithmetic', (out) => out.push(6, 3).op(Op.BitAnd, Op.Increment).push(3).op(Op.Equals2)],
    ['a character’s code', (out) => out.push('\x05').op(Op.CharToAscii)],
    ['a copy', (out) => out.push(0, 4).op(Op.StackSwap, Op.Pop, Op.PushDuplicate, Op.And)],
    ['a planted variable', (out) => get(out.push(STATE, 5).op(Op.SetVariable), STATE)],
  ])('goes, with its dead code: %s', (_name, writeTest) => {
    const code = assembled((out, [real]) =>
      say(rubbish(writeTest(out).jumpIf(real)).mark(real), 'a'),
    );
    expect(read(code)).toEqual({ text: 'trace("a");', flaws: [] });
  });

  test('takes a string to be true only from SWF 7', () => {
    const code = assembled((out, [end]) => out.push('word').jumpIf(end).op(Op.Play).mark(end));
    expect([6, 7].map((version) => read(code, utf8, version).text)).toEqual(['play();', '']);
  });

  test('leaves the values that were under it', () => {
    const code = assembled((out, [real]) =>
      rubbish(get(out, 'a').push(2, true).jumpIf(real)).mark(real).op(Op.Subtract, Op.Trace),
    );
    expect(read(code).text).toBe('trace(a - 2);');
  });

  test('picks one constant pool, although it is passed twice, and leaves no copy', () => {
    const code = assembled((out, [top, real]) => {
      out.push(true, false).mark(top).jumpIf(real);
      sayConstant(pool(out, 'right').jump(top).mark(real));
    });
    expect(read(code)).toEqual({ text: 'trace("right");', flaws: [] });
  });

  test('is settled inside a function too', () => {
    const code = assembled((out) =>
      out.block(Op.DefineFunction, new Bytes().string('f').u16(0), () =>
        out.bytes.append(mazeBefore('g();')),
      ),
    );
    expect(read(code)).toEqual({ text: 'function f() { g(); }', flaws: [] });
  });

  test.each([
    'debug = false; if (debug) { f(); }',
    'for (var i = 0; i < 2; i++) {}',
    'if (a == 1 || 2) { f(); }',
    'x = a ? 1 : 2;',
    'while (true) {}',
  ])('is not seen in %s', (source) => {
    expect(read(compile(source))).toEqual({ text: source, flaws: [] });
  });
});

describe('a maze', () => {
  test('comes down to the code that it leads to, with the pool that it picked', () => {
    const code = assembled((out, [real, on]) => {
      maze(out, [
        (out) => pool(out, 'wrong').push(false),
        (out) => out.op(Op.Not),
        (out) => rubbish(out.jumpIf(on)).mark(on),
        (out) => pool(out, 'right'),
        (out) => out.jump(real),
      ]);
      sayConstant(out.mark(real));
    });
    expect(read(code)).toEqual({ text: 'trace("right");', flaws: [] });
  });

  test('leaves what it planted if any script of the movie names that', () => {
    const reader = assembled((out) => get(out, `_root.${STATE}`).op(Op.Trace));
    const [{ text }] = scriptsOf(
      tag(Tag.DoAction, bytes(mazeBefore('f();'))),
      tag(Tag.DoAction, bytes(reader)),
    );
    expect(text).toContain('set("\\u0003", 89); var eval("\\u0001") = 7; f();');
  });

  test('is not seen in a loop whose counter was renamed', () => {
    const code = assembled((out, [top, end]) => {
      get(out.push(STATE, 0).op(Op.SetVariable).mark(top), STATE).push(3).op(Op.Less2);
      get(out.jumpUnless(end).op(Op.Play).push(STATE), STATE).op(Op.Increment, Op.SetVariable);
      out.jump(top).mark(end);
    });
    expect(read(code).text).toMatch(/^for \(set\("\\u0001", 0\); .* < 3; .*\) { play\(\); }$/);
  });

  test('that never ends is left as it is', () => {
    const code = assembled((out, [top]) => out.mark(top).push(1, true).jumpIf(top));
    expect(read(code)).toEqual({ text: 'while (true) {}', flaws: [] });
  });
});

test('a constant that is not in the pool is reported', () => {
  expect(read(assembled(sayConstant))).toEqual({ text: 'trace(undefined);', flaws: ['garbled'] });
});
