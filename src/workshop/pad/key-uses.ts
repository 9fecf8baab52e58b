/** Finds each place at which a title asks about a key, and what it does then. */
import { type Stage, libraryOf, placementsIn } from '../../runtime/symbols/symbol';
import type { Expression, If, Node, Script, Statement } from '../../translator/tree';
import { childrenOf, textOf, walk } from '../../translator/walk';
import { keyOfCode, keyOfPress } from '../plays/key-names';
import { KeyValues, type Reading, lastNameOf, methodOfKey } from './key-values';

export interface KeyUse {
  /** A KeyboardEvent's `key`, or else Flash's code. */
  readonly key: string | number;
  /** Keys with the same effect stand for each other. */
  readonly effect?: string;
  /** It counts only together with other keys, or in code that is named for cheating or debugging. */
  readonly isSecret?: boolean;
}

const SECRET = /cheat|debug|god_?mode|devmode|testmode|konami/i;
const EQUALS = ['==', '===', 'numberEquals', 'eq'];
/** Keys that a player does hold together: those of one hand's directions, and the usual actions. */
const PLAYED_TOGETHER = [/^(Arrow\w+|[ zxc]|Shift|Control)$/, /^([wasd ]|Shift|Control)$/];
/** Lower codes are the mouse's buttons. */
const [FIRST_CODE, LAST_CODE] = [8, 222];

export function keysOfCodes(codes: readonly number[], reading?: Reading): KeyUse['key'][] {
  return codes
    .filter((code) => code >= FIRST_CODE && code <= LAST_CODE)
    .map((code) => {
      const isTyped = reading === 'getascii' && code > 32 && code < 127;
      return isTyped ? String.fromCharCode(code) : (keyOfCode(code) ?? code);
    });
}

/** `on (keyPress)` handlers. `scriptNamed` gives those that are the author's own. */
export function keyPressesIn(
  stage: Stage,
  scriptNamed: (name: string) => readonly Script[] | undefined,
): KeyUse[] {
  const handlers = libraryOf(stage).flatMap((symbol) =>
    placementsIn(symbol).flatMap(({ on = {} }) => Object.entries(on)),
  );
  return [...new Map(handlers.map((each) => [each.join(), each])).values()].flatMap(
    ([event, name = '']) => {
      const key = keyOfPress(event) ?? /^keyPress ([!-~])$/.exec(event)?.[1];
      const scripts = key === undefined ? undefined : scriptNamed(name);
      if (key === undefined || !scripts) return [];
      const body = scripts.flatMap((script) => script.body);
      return [{ key, effect: effectOf(body), isSecret: body.some(namesSecret) }];
    },
  );
}

export function keysInScripts(scripts: readonly Script[]): KeyUse[] {
  if (!scripts.some((script) => holds(script, (node) => methodOfKey(node) !== undefined)))
    return [];
  const values = new KeyValues(scripts);
  const uses: KeyUse[] = [];

  const keysFor = (expression: Expression, reading?: Reading): KeyUse['key'][] =>
    keysOfCodes(values.numbersOf(expression), reading);

  /** The keys that this very node asks about. */
  const askedBy = (node: Node): KeyUse['key'][] => {
    if (node.kind === 'callMethod' && node.args[0] && methodOfKey(node) === 'isdown')
      return keysFor(node.args[0]);
    if (node.kind === 'member' && values.isTable(node.object)) return keysFor(node.name);
    if (node.kind !== 'binary' || !EQUALS.includes(node.operator)) return [];
    const [left, right] = [values.readingOf(node.left), values.readingOf(node.right)];
    return left ? keysFor(node.right, left) : right ? keysFor(node.left, right) : [];
  };

  /** The keys that must all be down for a test to pass. */
  const chordOf = (test: Expression): KeyUse['key'][] =>
    test.kind === 'logical' && test.operator === '&&'
      ? [test.left, test.right].flatMap(chordOf)
      : askedBy(test).slice(0, 1);

  /** Old movies write `a && b` as one `if` that holds only another. */
  const innerChordOf = ({ then: [inner, ...more] }: If): KeyUse['key'][] =>
    inner?.kind === 'if' && more.length === 0
      ? [...chordOf(inner.test), ...innerChordOf(inner)]
      : [];

  /** The parts of a test of which any one will do. */
  const choicesIn = (test: Expression): Expression[] => {
    if (test.kind !== 'logical') return [test];
    const parts = [test.left, test.right].map(choicesIn);
    const asking = parts.filter((part) => part.some((each) => askedBy(each).length > 0));
    return test.operator === '||' || asking.length === 1 ? asking.flat() : [];
  };

  const effects = new Map<Node, string | undefined>();
  const pending = scripts.map((script): [Node, boolean] => [script, false]);
  for (const [node, isSecret] of pending) {
    const asked = askedBy(node);
    // One place that serves several keys, as a function's parameter does, says nothing of their effects.
    for (const key of asked)
      uses.push({ key, isSecret, effect: asked.length === 1 ? effects.get(node) : undefined });

    let secretParts: readonly Node[] = [];
    if (node.kind === 'if') {
      const choices = choicesIn(node.test).filter((each) => askedBy(each).length > 0);
      for (const choice of choices) effects.set(choice, effectOf(node.then));
      const chord = chordOf(node.test);
      const isChord = chord.length > 0 && isSecretChord([...chord, ...innerChordOf(node)]);
      const isForKey = choices.length + chord.length > 0;
      if (isChord || namesSecret(node.test) || (isForKey && node.then.some(namesSecret)))
        secretParts = [node.test, ...node.then];
    }
    const reading = node.kind === 'switch' && values.readingOf(node.value);
    if (reading) {
      node.cases.forEach(({ test }, at) => {
        const { body = [] } = node.cases.slice(at).find((each) => each.body.length > 0) ?? {};
        for (const key of test ? keysFor(test, reading) : [])
          uses.push({ key, effect: effectOf(body), isSecret: isSecret || body.some(namesSecret) });
      });
    }
    const name = lastNameOf(node.kind === 'assign' ? node.target : node) ?? '';
    for (const child of childrenOf(node))
      pending.push([
        child,
        isSecret || secretParts.includes(child) || (child.kind === 'function' && SECRET.test(name)),
      ]);
  }
  return uses;
}

function isSecretChord(keys: readonly KeyUse['key'][]): boolean {
  const isPlayed = PLAYED_TOGETHER.some((set) => keys.every((key) => set.test(String(key))));
  return new Set(keys).size > 1 && !isPlayed;
}

/** None for code that does nothing of its own, or goes on to ask which key it was. */
function effectOf(body: readonly Statement[]): string | undefined {
  const isTelling = body.some(({ kind }) => kind !== 'break' && kind !== 'return');
  const asks = body.some((statement) =>
    holds(statement, (node) => methodOfKey(node) !== undefined),
  );
  return isTelling && !asks ? JSON.stringify(body) : undefined;
}

function namesSecret(root: Node): boolean {
  return holds(root, (node) => node.kind === 'literal' && SECRET.test(textOf(node) ?? ''));
}

function holds(root: Node, isWanted: (node: Node) => boolean): boolean {
  let isFound = false;
  walk(root, (node) => !(isFound ||= isWanted(node)));
  return isFound;
}
