/** `switch (true) { case mode === 1: … }` becomes `switch (mode) { case 1: … }`. Flash MX reads the subject for each case. */
import type { NameIndex } from '../analysis/name-index';
import type { Binary, Expression, Script } from '../tree';
import { isSameRead, textOf, walk } from '../walk';

export function findSwitchSubjects(script: Script, names: NameIndex): void {
  walk(script, (node) => {
    if (node.kind !== 'switch' || node.value.kind !== 'literal' || node.value.value !== true)
      return true;
    const tests = node.cases.flatMap(({ test }) => test ?? []);
    if (
      !tests.every((test): test is Binary => test.kind === 'binary' && test.operator === '===') ||
      !tests[0]
    )
      return true;
    const side = tests[0].left.kind === 'literal' ? 'right' : 'left';
    const [subject, other] = [tests[0][side], side === 'left' ? 'right' : 'left'] as const;
    const isSame = tests.every(
      (test) => isSameRead(test[side], subject) && isSameRead(test[other], test[other]),
    );
    if (!isSame || mayBeGetter(subject, names)) return true;
    node.value = subject;
    for (const one of node.cases) if (one.test) one.test = (one.test as Binary)[other];
    return true;
  });
}

/** A getter would notice that it is now called once. */
function mayBeGetter(subject: Expression, names: NameIndex): boolean {
  const name =
    subject.kind === 'member' || subject.kind === 'variable' ? textOf(subject.name) : undefined;
  return name !== undefined && names.isCalled('addProperty') && names.mayBeComputed(name);
}
