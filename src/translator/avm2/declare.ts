/** Declares each variable in the innermost list of statements that holds every mention of it. */
import { ANY } from './abc';
import { count } from './fold';
import {
  type Code,
  type Local,
  type Statement,
  assignmentIn,
  bodiesOf,
  contains,
  expressionsOf,
  localsOf,
  walk,
  walkBody,
  walkStatements,
} from './tree';

/** A statement, by its list and the statements round that. */
interface Site {
  readonly list: Statement[];
  readonly index: number;
  readonly outer: Site | undefined;
  readonly depth: number;
  readonly isInLoop: boolean;
}

/** `first` is the earlier. */
function common(first: Site, other: Site): Site {
  let [a, b] = [first, other];
  while (a.list !== b.list) {
    if (a.depth >= b.depth) a = a.outer as Site;
    else b = b.outer as Site;
  }
  return a;
}

/** `isOwn` tells its variables from those of the functions round it. */
export function declare(code: Code, isOwn: (local: Local) => boolean): void {
  recount(code, isOwn);
  adoptParameters(code);
  dropUnusedCatches(code);
  const sites = new Map<Local, Site>();
  const given = new Set([...code.parameters, code.extra]);

  const visit = (list: Statement[], outer: Site | undefined, isInLoop: boolean): void => {
    list.forEach((statement, index) => {
      let site: Site = { list, index, outer, depth: (outer?.depth ?? 0) + 1, isInLoop };
      const isLoop = /^(loop|doWhile|forIn)$/.test(statement.kind);
      if (statement.kind === 'loop' && statement.init.length > 0) {
        // What a `for` loop declares is in scope throughout it.
        visit(statement.init, site, isInLoop);
        site = { list: statement.init, index: 0, outer: site, depth: site.depth + 1, isInLoop };
      }
      for (const root of expressionsOf(statement))
        walk(root, (node) => {
          for (const local of localsOf(node)) {
            if (!isOwn(local)) code.captures.add(Object.assign(local, { isCaptured: true }));
            else if (!given.has(local) && local.role !== 'item')
              sites.set(local, common(sites.get(local) ?? site, site));
          }
        });
      for (const inner of bodiesOf(statement))
        if (statement.kind !== 'loop' || inner !== statement.init)
          visit(inner, site, isInLoop || isLoop);
    });
  };
  visit(code.body, undefined, false);

  const added = new Map<Statement[], Map<number, Statement[]>>();
  const addBefore = ({ list, index }: Pick<Site, 'list' | 'index'>, local: Local): void => {
    const own = added.get(list) ?? new Map<number, Statement[]>();
    added.set(list, own);
    if (!own.get(index)?.push({ kind: 'var', local })) own.set(index, [{ kind: 'var', local }]);
  };
  for (const [local, site] of sites) {
    const { operands: [target, value] = [], type } = assignmentIn(site.list[site.index]) ?? {};
    const mentionsIt = value && contains(value, (node) => [...localsOf(node)].includes(local));
    // A function has one of each variable, however often a loop makes a closure.
    const isShared = local.isCaptured && site.isInLoop && local.role !== 'with';
    if (target === local && !type && !mentionsIt && !isShared) {
      site.list[site.index] = { kind: 'var', local, value };
      local.startsEmpty = false;
    } else if (local.role === 'slot' || local.startsEmpty || isShared || code.flaw) {
      // A switch in a loop carries values from one pass to the next.
      local.startsEmpty ||= local.role === 'slot';
      addBefore({ list: code.body, index: 0 }, local);
    } else {
      const holder = site.outer?.list[site.outer.index];
      addBefore(
        holder?.kind === 'loop' && holder.init === site.list ? (site.outer as Site) : site,
        local,
      );
    }
  }
  for (const [list, own] of added) {
    const whole = list.flatMap((statement, index) => [...(own.get(index) ?? []), statement]);
    whole.forEach((statement, index) => (list[index] = statement));
  }
  walkStatements(code.body, adoptItem);
}

function recount({ body }: Code, isOwn: (local: Local) => boolean): void {
  const own = new Set<Local>();
  walkBody(body, (node) => {
    for (const local of localsOf(node)) if (isOwn(local)) own.add(local);
    const [target] = node.kind === 'assign' || node.kind === 'postfix' ? node.operands : [];
    const set = target?.kind === 'variable' ? target.local : target;
    if (node.kind === 'intrinsic' && node.name === 'hasNext')
      (node.operands[1] as Local).isSetInside = true;
    if (set?.kind === 'local' && (!isOwn(set) || set !== target)) set.isSetInside = true;
    if (node.kind === 'intrinsic' && node.name === 'hasNext')
      Object.assign(node.operands[1] ?? {}, { isSetInside: true });
  });
  for (const local of own) Object.assign(local, { reads: 0, writes: local.isSetInside ? 1 : 0 });
  walkStatements(body, (statement) => expressionsOf(statement).forEach((root) => count(root)));
}

/** A `catch` has a variable whether or not it looks at it. */
function dropUnusedCatches({ body }: Code): void {
  const isUnused = (statement: Statement): boolean => {
    const [target, value] = assignmentIn(statement)?.operands ?? [];
    return (
      target?.kind === 'local' &&
      target.reads === 0 &&
      value?.kind === 'coerce' &&
      !!value.isChecked
    );
  };
  walkStatements(body, (statement) => {
    for (const list of bodiesOf(statement))
      if (list.some(isUnused)) list.splice(list.findIndex(isUnused), 1);
  });
}

/** A function with an activation begins by copying its parameters there. */
function adoptParameters(code: Code): void {
  const isCopy = (statement: Statement): boolean => {
    const [slot, given] = assignmentIn(statement)?.operands ?? [];
    const value = given?.kind === 'coerce' ? given.operands[0] : given;
    if (slot?.kind !== 'local' || slot.role !== 'slot' || value?.kind !== 'local') return false;
    const at = code.parameters.indexOf(value);
    if (
      (at < 0 && value !== code.extra) ||
      value.reads !== 1 ||
      value.writes > 0 ||
      mentioned.has(slot)
    )
      return false;
    if (at >= 0 && slot.type?.local !== value.type?.local) return false;
    if (at >= 0) code.parameters[at] = slot;
    else Object.assign(code, { extra: slot });
    slot.writes--;
    return true;
  };
  const mentioned = new Set<Local>();
  code.body = code.body.filter((statement) => {
    if (isCopy(statement)) return false;
    walkBody([statement], (node) => node.kind === 'local' && mentioned.add(node));
    return true;
  });
}

/** `for (item of list) { const x = item; … }` needs no `item`. */
function adoptItem(statement: Statement): void {
  const first = statement.kind === 'forIn' ? statement.body[0] : undefined;
  if (
    statement.kind !== 'forIn' ||
    first?.kind !== 'var' ||
    first.local.writes !== 1 ||
    first.local.isCaptured
  )
    return;
  const { local, value } = first;
  const given = value?.kind === 'coerce' && value.type === ANY ? value.operands[0] : value;
  if (given !== statement.item || (local.type ?? ANY) !== ANY) return;
  statement.item = local;
  statement.body.shift();
}
