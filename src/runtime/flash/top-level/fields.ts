import { type Member, type Value, classOf, traitsOf } from '../language';

/** The public members that hold a value: variables and constants, and then accessors. */
export function fieldsOf(value: Value): Member[] {
  const members = [...traitsOf(classOf(value)).members.open.values()];
  return [
    ...members.filter(({ kind }) => kind === 'variable' || kind === 'constant'),
    ...members.filter(({ kind, gives }) => kind === 'accessor' && gives !== undefined),
  ];
}
