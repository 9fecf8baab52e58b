/** Finds the loop that compilers write for E4X's `list.(test)`, and makes it an expression again. */
import type { Budget } from './budget';
import { Folder, bare } from './fold';
import type { Action } from './machine';
import {
  type Expression,
  type Local,
  type Loop,
  type Statement,
  assignment,
  assignmentIn,
  bodiesOf,
} from './tree';

/** How many statements come before the loop, to set its source, position and result. */
const SET_UP = 3;

export function findFilters(list: Statement[], budget: Budget): void {
  const folder = new Folder(list as Action[], budget);
  let isAfterFilter = false;
  for (const statement of list.splice(0)) {
    for (const body of bodiesOf(statement)) findFilters(body, budget);
    const filter = statement.kind === 'loop' ? filterIn(statement) : undefined;
    const made = filter && withSetUp(filter, list.slice(-SET_UP));
    if (made) list.length -= SET_UP;
    // The loop had cut an expression in two.
    else if (isAfterFilter && 'value' in statement && statement.kind !== 'doWhile')
      statement.value &&= folder.into(statement.value);
    isAfterFilter = !!made;
    list.push(made ?? statement);
  }
}

interface Filter {
  readonly source: Local;
  readonly position: Local;
  readonly result: Local;
  /** The object of the `with` in which the test stands. */
  readonly item: Local;
  readonly test: Expression;
}

/** `while (hasNext(source, position)) with (node = valueAt(source, position)) if (test) result[position] = node`. */
function filterIn({ init, test, update, body }: Loop): Filter | undefined {
  const [take, enter, check, ...rest] = body;
  if (init.length + update.length + rest.length > 0 || check?.kind !== 'if') return undefined;
  const [source, position] = stepIn(test, 'hasNext') ?? [];
  const [node, next] = assignmentIn(take)?.operands ?? [];
  const [item, entered] = assignmentIn(enter)?.operands ?? [];
  const [keep, ...others] = [...check.then, ...check.otherwise];
  const [place, kept] = assignmentIn(check.then[0])?.operands ?? [];
  const [result, index] = place?.kind === 'member' ? place.operands.map(bare) : [];
  if (!source || !position || !keep || !entered || !kept || others.length > 0) return undefined;
  if (node?.kind !== 'local' || item?.kind !== 'local' || result?.kind !== 'local')
    return undefined;
  const isWhole =
    stepIn(next, 'valueAt')?.every((local, at) => local === [source, position][at]) &&
    item.role === 'with' &&
    index === position &&
    bare(entered) === node &&
    bare(kept) === node;
  const isPrivate = node.reads === 2 && source.reads === 2 && position.reads === 3;
  return isWhole && isPrivate ? { source, position, result, item, test: check.value } : undefined;
}

function stepIn(given: Expression | undefined, name: string): Local[] | undefined {
  const node = given && bare(given);
  if (node?.kind !== 'intrinsic' || node.name !== name) return undefined;
  return node.operands.filter((operand) => operand.kind === 'local');
}

function withSetUp(filter: Filter, before: readonly Statement[]): Statement | undefined {
  const { source, position, result, item, test } = filter;
  const [list, start, empty] = [source, position, result].map(
    (local) => before.map(assignmentIn).find((one) => one?.operands[0] === local)?.operands[1],
  );
  const [zero, made] = [start && bare(start), empty && bare(empty)];
  const [type] = made?.kind === 'new' ? made.operands : [];
  if (!list || zero?.kind !== 'literal' || zero.value !== 0) return undefined;
  if (type?.kind !== 'variable' || type.name.local !== 'XMLList') return undefined;
  Object.assign(item, { role: 'item' });
  result.reads--;
  return assignment(result, { kind: 'filter', item, operands: [list, test] });
}
