import fc from 'fast-check';
import { compile } from '../../src/workshop/publisher/compiler';
import { type Assembler, Label } from '../../src/workshop/publisher/compiler/assembler';
import { Op } from '../../src/translator/avm1/opcodes';
import { Bytes } from '../../src/swf/bytes';
import { assembled, call, get, read, say } from './bytecode';

test.each([
  'if (a) { f(); } else if (b) { g(); } else { h(); }',
  'x = a && (b || !c) ? f(1, 2) : [3, { p: 4 }];',
  'x = (a - (b - c)) * d >= e;',
  'while (a < 3) { if (b) { break; } f(); }',
  'do { f(); } while (a != b);',
  'for (var i = 0; i < 9; i++) { if (a) { if (b) { continue; } f(); } g(); }',
  'label1: while (a) { while (b) { if (c) { continue label1; } if (d) { break label1; } f(); } g(); }',
  'for (k in o) { for (j in p) { if (k == j) { break; } f(); } }',
  'function f(o) { for (k in o) { if (k) { return k; } } return 0; }',
  'switch (f()) { case 1: case 2: g(); case "3": h(); break; default: i(); break; case 4: j(); } k();',
  'with (o) { p = q; }',
  'a.b[c] *= 2; a.b++; delete a.b; new a.B(1);',
  'gotoAndPlay(3); gotoAndStop("end"); setProperty("a", _x, 1);',
])('%s comes back as it was written', (source) => {
  expect(read(compile(source))).toEqual({ text: source, flaws: [] });
});

test.each<[string, Parameters<typeof assembled>[0], string]>([
  [
    'an assignment whose value is used',
    (out) => out.push('a', 'b', 1).store(0).op(Op.SetVariable).recall(0).op(Op.SetVariable),
    'a = b = 1;',
  ],
  [
    'a postfix increment',
    (out) => get(get(out, 'i').push('i'), 'i').op(Op.Increment, Op.SetVariable, Op.Trace),
    'trace(i++);',
  ],
  [
    'a value that waits while a statement runs',
    (out) => get(out, 'a').push('a', 2).op(Op.SetVariable, Op.Trace),
    'a2 = a; a = 2; trace(a2);',
  ],
  [
    'swapped calls',
    (out) => call(call(out, 'f'), 'g').op(Op.StackSwap, Op.Subtract, Op.Trace),
    't1 = f(); trace(g() - t1);',
  ],
  [
    'a copied call',
    (out) => call(out, 'f').op(Op.PushDuplicate, Op.Add2, Op.Trace),
    't1 = f(); trace(t1 + t1);',
  ],
  [
    'a register that is named after where it goes',
    (out) =>
      call(out, 'f')
        .store(1)
        .op(Op.Pop)
        .push('o')
        .op(Op.GetVariable)
        .push('_width')
        .recall(1)
        .op(Op.SetMember),
    'width = f(); o._width = width;',
  ],
  [
    'an empty stack',
    (out) => out.op(Op.Pop).push(1).op(Op.Add2, Op.Trace),
    'trace(undefined + 1);',
  ],
  ['values left behind', (out) => call(out.push(1), 'f').op(Op.Stop), 'f(); stop();'],
  [
    'more arguments than there are',
    (out) => out.push('a', 2 ** 30, 'f').op(Op.CallFunction, Op.Pop),
    'f("a");',
  ],
  [
    'a loop that is entered at its test',
    (out, [body, test]) => get(say(out.jump(test).mark(body), 'b').mark(test), 'a').jumpIf(body),
    'while (a) { trace("b"); }',
  ],
  [
    'blocks out of order, with rubbish between',
    (out, [one, two, end]) => {
      say(out.jump(one).op(0xff, 0xff, 0xff).mark(two), '2').jump(end);
      say(out.mark(one), '1').jump(two).mark(end);
    },
    'trace("1"); trace("2");',
  ],
  [
    'a jump into the middle of a record',
    (out) => out.op(Op.Jump, 2, 0, 4, 0, Op.Push, 3, 0, 0, Op.Play, 0),
    'play();',
  ],
  [
    'tellTarget',
    (out) => out.push('/a').op(Op.SetTarget2, Op.Play).record(Op.SetTarget, new Bytes().string('')),
    'tellTarget ("/a") { play(); }',
  ],
  [
    'a tellTarget inside another, after which the target is the script’s own clip',
    (out) =>
      out
        .push('a')
        .op(Op.SetTarget2)
        .push('b')
        .op(Op.SetTarget2, Op.Play)
        .push('')
        .op(Op.SetTarget2, Op.Stop),
    'setTarget("a"); setTarget("b"); play(); setTarget(""); stop();',
  ],
  [
    'ifFrameLoaded',
    (out) => out.record(Op.WaitForFrame, new Bytes().u16(4).u8(1)).op(Op.Play, Op.Stop),
    'if (frameLoaded(5)) { play(); } stop();',
  ],
  [
    'try, catch and finally',
    (out, [end]) => {
      out.record(Op.Try, new Bytes().u8(3).u16(6).u16(1).u16(1).string('e'));
      out.op(Op.Play).jump(end).op(Op.Stop).mark(end).op(Op.NextFrame);
    },
    'try { play(); } catch (e) { stop(); } finally { nextFrame(); }',
  ],
  [
    'a value that both arms of a test use',
    (out, [other, end]) => {
      call(out, 'f').op(Op.PushDuplicate).push(null).op(Op.Equals2).jumpIf(other);
      say(out.op(Op.Trace).jump(end).mark(other).op(Op.Pop), 'none').mark(end);
    },
    't1 = f(); if (t1 != null) { trace(t1); } else { trace("none"); }',
  ],
  [
    'a switch that reads its subject for each case',
    (out, [one, two, end]) => {
      get(out, 'a').push(1).op(Op.StrictEquals).jumpIf(one);
      get(out, 'a').push(2).op(Op.StrictEquals).jumpIf(two).jump(end);
      out.mark(one).op(Op.Play).jump(end).mark(two).op(Op.Stop).mark(end);
    },
    'switch (true) { case a === 1: play(); break; case a === 2: stop(); }',
  ],
  [
    'a function that saves the shared registers',
    (out, [skip, end]) =>
      out.block(Op.DefineFunction, new Bytes().string('f').u16(0), () => {
        get(out.recall(1), 'this').store(1).op(Op.Pop).recall(1).jumpUnless(skip);
        out.push(1).jump(end).mark(skip).push(2).mark(end);
        out.store(0).op(Op.Pop).store(1).op(Op.Pop).recall(0).op(Op.Return);
      }),
    'function f() { var self; self = this; if (self) { return 1; } return 2; }',
  ],
  [
    'preloaded registers, and a parameter in one',
    (out) => {
      const head = new Bytes().string('f').u16(1).u8(4).u16(0x41).u8(3).string('speed');
      out.block(Op.DefineFunction2, head, () =>
        out.recall(1).push('x').recall(3, 2).op(Op.Add2, Op.SetMember),
      );
    },
    'function f(speed) { this.x = speed + _root; }',
  ],
  [
    'code that two constant pools reach',
    (out, [shared]) => {
      const pool = (word) => out.record(Op.ConstantPool, new Bytes().u16(1).string(word));
      get(pool('one'), 'a').jumpIf(shared);
      pool('two').mark(shared).record(Op.Push, new Bytes().u8(8).u8(0)).op(Op.Trace);
    },
    'if (!a) { trace("two"); } else { trace("one"); }',
  ],
])('%s', (_name, write, text) => {
  expect(read(assembled(write))).toEqual({ text, flaws: [] });
});

test('strings go through the decoder', () => {
  const bytes = Uint8Array.of(Op.Push, 4, 0, 0, 0xe4, 0xe0, 0, Op.Trace);
  expect(read(bytes, (text) => new TextDecoder('windows-1251').decode(text)).text).toBe(
    'trace("да");',
  );
});

test('a loop with two ways in becomes a switch in a loop, and is reported', () => {
  const bytes = assembled((out, [one, two]) => {
    get(out, 'a').jumpIf(two).mark(one).op(Op.Play).mark(two).op(Op.Stop);
    get(out, 'b').jumpIf(one);
  });
  expect(read(bytes)).toEqual({
    text:
      't1 = 0; label1: while (true) { switch (t1) { case 0: if (a) { t1 = 2; continue; } t1 = 1; continue; ' +
      'case 1: play(); t1 = 2; continue; case 2: stop(); if (b) { t1 = 1; continue; } break label1; } }',
    flaws: ['dispatch'],
  });
});

test('values that pile up in a loop go on a stack of the script’s own, and are reported', () => {
  const bytes = assembled((out, [top]) =>
    call(call(out.mark(top), 'f'), 'g')
      .jumpIf(top)
      .op(Op.Trace),
  );
  expect(read(bytes)).toEqual({
    text: 'do { push(f()); } while (g()); t1 = pop(); trace(t1);',
    flaws: ['stack'],
  });
});

test('a call whose count of arguments is computed gets a case for each count', () => {
  const { text, flaws } = read(
    assembled((out) => get(out.push('b', 'a'), 'n').push('f').op(Op.CallFunction, Op.Trace)),
  );
  expect(text).toMatch(
    /^push\("b"\); push\("a"\); t1 = int\(n\); switch \(t1\) { case 0: t2 = f\(\); break;/,
  );
  expect(text).toContain('case 2: t4 = pop(); t5 = pop(); t2 = f(t4, t5); break;');
  expect(flaws).toEqual(['stack']);
});

describe('hostile bytecode', () => {
  const repeat = (count: number, write: (out: Assembler) => unknown) =>
    assembled((out) => Array.from({ length: count }, () => write(out)));

  test('any bytes at all give a tree that prints', () => {
    const byte = fc.oneof(fc.constantFrom(...Object.values(Op), 0, 0, 2), fc.nat(12), fc.nat(255));
    const run = (bytes: number[]) => void read(Uint8Array.from(bytes));
    fc.assert(fc.property(fc.array(byte, { maxLength: 200, size: 'max' }), run), {
      seed: 1,
      numRuns: 1000,
    });
  });

  test('a sum of 20,000 terms is split up', () => {
    const { text, flaws } = read(repeat(20_000, (out) => call(out, 'f').op(Op.Add2)));
    expect([text.split('f()').length - 1, flaws]).toEqual([20_000, []]);
  });

  test('conditions nested 2,000 deep are made flat', () => {
    const end = new Label();
    const bytes = assembled((out) => {
      for (let count = 0; count < 2000; count++) get(out, 'a').jumpIf(end).op(Op.Play);
      out.mark(end);
    });
    expect(read(bytes).flaws).toEqual(['dispatch']);
  });

  test('functions nested 1,000 deep are given up', () => {
    const nest = (out: Assembler, depth: number) =>
      depth &&
      out.block(Op.DefineFunction, new Bytes().string('f').u16(0), () => nest(out, depth - 1));
    expect(read(assembled((out) => nest(out, 1000))).flaws).toEqual(['unreadable']);
  });

  test('a long constant that is used thousands of times is given up', () => {
    const bytes = assembled((out) => {
      out.record(Op.ConstantPool, new Bytes().u16(1).string('x'.repeat(60_000)));
      for (let count = 0; count < 5000; count++)
        out.record(Op.Push, new Bytes().u8(8).u8(0)).op(Op.Trace);
    });
    expect(read(bytes).flaws).toEqual(['unreadable']);
  });

  test('a function that is given up leaves the rest of its script', () => {
    const bytes = assembled((out) =>
      out
        .block(Op.DefineFunction, new Bytes().string('f').u16(0), () =>
          out.push(1e9).op(Op.InitArray),
        )
        .op(Op.Stop),
    );
    expect(read(bytes)).toEqual({ text: 'function f() {} stop();', flaws: ['unreadable'] });
  });

  test('an array of a billion elements is given up', () => {
    expect(read(assembled((out) => out.push(1e9).op(Op.InitArray))).flaws).toEqual(['unreadable']);
  });
});
