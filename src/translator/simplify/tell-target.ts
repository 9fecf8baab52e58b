/** `tellTarget ("/door") { gotoAndStop(13); }` becomes `_root.door.gotoAndStop(13)`. */
import type { ScriptOrigin } from '../../swf/read';
import type { NameIndex } from '../analysis/name-index';
import type { Command, Expression, FunctionLiteral, Node, Script, Statement } from '../tree';
import { bodiesOf, childrenOf, textOf, walk } from '../walk';
import type { Instances } from './instances';
import { clipAt, scopedNodes } from './paths';
import { copy, eachList, literal, statementOf } from './rewrite';

/** The actions that do nothing where there is no such clip, and the methods that do the same. */
const METHODS: Partial<Record<Command['name'], string>> = {
  ...{ play: 'play', stop: 'stop', nextFrame: 'nextFrame', prevFrame: 'prevFrame' },
  ...{ gotoFrame: 'gotoAndStop', gotoLabel: 'gotoAndStop' },
};

const REMOVING = /^(removeMovieClip|loadMovie|setTarget|call)$/;

/** A method takes other text for a path or a number. */
export function isPlainLabel(frame: Expression | undefined): boolean {
  const label = frame && textOf(frame);
  return label === undefined || !/[:.]|^[+-]?\d/.test(label);
}

export function callTargets(
  script: Script,
  origin: ScriptOrigin,
  names: NameIndex,
  instances: Instances,
): void {
  const isReplaced = [...Object.values(METHODS), 'gotoAndPlay'].some(
    (name) => names.isAssigned(name) || names.isInstance(name),
  );
  if (isReplaced || names.isCalled('registerClass') || names.isAssigned('__proto__')) return;
  const scoped = scopedNodes(script);
  const kept = inDoubt(script, (path, isInFunction) => {
    // In SWF 5 a function runs on whichever clip it is called on.
    if (isInFunction && names.version < 6) return true;
    if (
      instances.isOnRoot(origin) ||
      (path !== undefined && !/^[/.]|_(root|parent|level)/.test(path))
    )
      return false;
    const name = path === undefined ? '' : lastStep(path);
    return names.mayNameCopy(name) || instances.mayHold(name, origin);
  });
  eachList(script, (list) => {
    const replaced = list.flatMap((statement): Statement[] => {
      const path =
        statement.kind === 'tellTarget' && !kept.has(statement)
          ? textOf(statement.target)
          : undefined;
      const clip = path ? clipAt(path, names, scoped.has(statement)) : undefined;
      if (statement.kind !== 'tellTarget' || !clip || !statement.body.every(isCallable))
        return [statement];
      const calls = callsFor(statement.body, (label) =>
        instances.allHave(lastStep(path ?? ''), label),
      );
      // A method, unlike an action, ends the script if its goto removes the script's clip.
      if (kept.has(statement.body) && calls.length > 1) return [statement];
      return calls.map(([name, args]) =>
        statementOf({ kind: 'callMethod', object: copy(clip), name: literal(name), args }),
      );
    });
    list.length = 0;
    for (const statement of replaced) list.push(statement);
  });
}

function lastStep(path: string): string {
  return path.replace(/\/$/, '').split(/[/.]/).at(-1) ?? '';
}

/**
 * The blocks that may remove the script's own clip before its end, and all that may run after such an
 * action. For a script's last block, only its body is given.
 */
function inDoubt(
  script: Script,
  mayHoldIt: (path: string | undefined, isInFunction: boolean) => boolean,
): Set<object> {
  const doubted = new Set<object>();
  const follow = (root: Script | FunctionLiteral): void => {
    const last = new Set<Node | undefined>([root.kind === 'script' ? root.body.at(-1) : undefined]);
    const repeated = new Set<Node>();
    let mayBeGone = false;
    walk(root, (node) => {
      if (node !== root && node.kind === 'function') return (follow(node), false);
      if (node.kind === 'if' && last.has(node))
        for (const body of bodiesOf(node)) last.add(body.at(-1));
      if (repeated.has(node) || /^(loop|doWhile|forIn)$/.test(node.kind))
        for (const child of childrenOf(node)) repeated.add(child);
      const isBlock = node.kind === 'tellTarget';
      const acts = isBlock
        ? !node.body.every(isHarmless)
        : node.kind === 'command' && REMOVING.test(node.name);
      const removes =
        acts &&
        mayHoldIt(
          isBlock && node.body.every(isCallable) ? textOf(node.target) : undefined,
          root !== script,
        );
      if (isBlock && (mayBeGone || (removes && !last.has(node)))) doubted.add(node);
      if (isBlock && removes) doubted.add(node.body);
      if (removes && repeated.has(node)) for (const one of repeated) doubted.add(one);
      mayBeGone ||= removes;
      return true;
    });
  };
  follow(script);
  return doubted;
}

function isHarmless(statement: Statement): boolean {
  return statement.kind === 'command' && /^(play|stop)$/.test(statement.name);
}

function isCallable(statement: Statement): statement is Command {
  return (
    statement.kind === 'command' && statement.name in METHODS && isPlainLabel(statement.operands[0])
  );
}

function callsFor(
  commands: readonly Command[],
  hasLabel: (label: string) => boolean,
): [string, Expression[]][] {
  const calls: [string, Expression[]][] = [];
  for (const { name, operands } of commands) {
    const before = calls.at(-1);
    const label = before?.[1][0] && textOf(before[1][0]);
    const isOneGoto =
      name === 'play' && before?.[0] === 'gotoAndStop' && (label === undefined || hasLabel(label));
    if (isOneGoto) before[0] = 'gotoAndPlay';
    else calls.push([METHODS[name] ?? name, operands]);
  }
  return calls;
}
