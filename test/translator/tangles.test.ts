import { Chance } from '../../src/workshop/conform/chance';
import { Assembler, Label } from '../../src/workshop/publisher/compiler/assembler';
import { Op } from '../../src/translator/avm1/opcodes';
import { printActionScript } from '../../src/translator/print/actionscript';
import { Bytes } from '../../src/swf/bytes';
import { decompile } from './bytecode';

/** An action and its operand. A jump's operand is the index of an action. */
type Step = [name: string, operand?: number];

const MOST_EVENTS = 40;
const MOST_STEPS = 2000;

/** Jumps anywhere, and no care for the stack: what no compiler would write. */
function tangle(seed: number): Step[] {
  const chance = new Chance(seed);
  const length = chance.between(3, 24);
  const backward = chance.pick([0, 10, 40]);
  const mess = chance.pick([0, 1, 3]);
  const steps: Step[] = [];
  const to = () =>
    steps.length + (chance.percent(backward) ? -chance.between(0, 20) : chance.between(2, 16));
  const arm = (value: number): Step[] => [['push', value], ['same'], ['if', to()]];
  for (let index = 0; index < length; index++) {
    const next = chance.weighted<Step[]>(
      [4, () => [['push', index], ['trace']]],
      [5, () => [['roll'], ['if', to()]]],
      [2, () => [['jump', to()]]],
      [
        2,
        () => [
          ['push', chance.between(0, 1)],
          ['if', to()],
        ],
      ],
      [mess, () => [['push', chance.between(0, 2)]]],
      [
        1,
        () => [
          ['roll'],
          ['store', 0],
          ...arm(0),
          ['recall', 0],
          ...arm(1),
          ['recall', 0],
          ...arm(2),
        ],
      ],
      [
        1,
        () => [['roll'], ['copy'], ['not'], ['if', steps.length + 6], ['pop'], ['roll'], ['trace']],
      ],
      [
        1,
        () => [
          ['with', steps.length + 5],
          ['roll'],
          ['if', Math.max(steps.length + 5, to())],
          ['roll'],
          ['trace'],
        ],
      ],
      [
        3 * mess,
        () => [[chance.pick(['roll', 'roll', 'copy', 'swap', 'pop', 'minus', 'not', 'trace'])]],
      ],
      [mess, () => [[chance.pick(['store', 'recall']), chance.between(0, 1)]]],
    );
    steps.push(...next);
  }
  return steps;
}

const PLAIN = {
  trace: Op.Trace,
  copy: Op.PushDuplicate,
  swap: Op.StackSwap,
  pop: Op.Pop,
  minus: Op.Subtract,
  not: Op.Not,
  same: Op.StrictEquals,
};

function assemble(steps: Step[]): Uint8Array {
  const out = new Assembler();
  const labels = Array.from({ length: steps.length + 1 }, () => new Label());
  const write = (start: number, end: number) => {
    for (let at = start; at < end; at++) {
      const [name, operand = 0] = steps[at];
      const label = labels[Math.max(0, Math.min(steps.length, operand))];
      out.mark(labels[at]);
      if (name === 'with') {
        out.push('object').block(Op.With, new Bytes(), () => write(at + 1, operand));
        at = operand - 1;
      } else if (name === 'roll') out.push(0, 'roll').op(Op.CallFunction);
      else if (name === 'if') out.jumpIf(label);
      else if (name === 'jump') out.jump(label);
      else if (name in PLAIN) out.op(PLAIN[name]);
      else out[name](operand);
    }
  };
  write(0, steps.length);
  return out.mark(labels[steps.length]).bytes.toArray();
}

/** What a run did, up to the point at which it had done enough. */
function eventsOf(seed: number, run: (world: object) => void): string[] {
  const chance = new Chance(seed);
  const events: string[] = [];
  const stack: unknown[] = [];
  const note = (event: string) => {
    if (events.push(event) === MOST_EVENTS) throw events;
  };
  try {
    run({
      roll: () => (note('roll'), chance.between(0, 2)),
      trace: (value) => note(String(value)),
      push: (value) => stack.push(value),
      pop: () => stack.pop(),
    });
  } catch (thrown) {
    if (thrown !== events) throw thrown;
  }
  return events;
}

/** Runs the steps as Flash's stack machine would, and says whether they came to an end. */
function interpret(steps: Step[], { roll, trace, push, pop }): boolean {
  const registers: unknown[] = [];
  let at = 0;
  const actions = {
    push,
    pop,
    with: () => undefined,
    roll: () => push(roll()),
    trace: () => trace(pop()),
    jump: (to) => (at = Math.max(0, to)),
    if: (to) => pop() && actions.jump(to),
    copy: () => Array(2).fill(pop()).forEach(push),
    swap: () => [pop(), pop()].forEach(push),
    minus: () => push(-pop() + Number(pop())),
    not: () => push(!pop()),
    same: () => push(pop() === pop()),
    store: (register) => push((registers[register] = pop())),
    recall: (register) => push(registers[register]),
  };
  for (let count = 0; at < steps.length && count < MOST_STEPS; count++) {
    const [name, operand] = steps[at++];
    actions[name](operand);
  }
  return at >= steps.length;
}

test('tangled bytecode does the same things in the same order when it is decompiled', () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 1500; seed++) {
    const steps = tangle(seed);
    let ends = true;
    const expected = eventsOf(seed, (world) => (ends = interpret(steps, world as never)));
    if (!ends) continue;
    const { script, flaws } = decompile(assemble(steps));
    seen.add(flaws[0]?.kind ?? 'structured');
    // These few actions print as JavaScript that means the same.
    const source = `var ${[...script.locals, 'unused'].join()};\n${printActionScript(script)}`;
    const run = new Function('{ roll, trace, push, pop }', source);
    expect({ seed, source, events: eventsOf(seed, run as never) }).toEqual({
      seed,
      source,
      events: expected,
    });
  }
  expect([...seen].sort()).toEqual(['dispatch', 'stack', 'structured']);
});
