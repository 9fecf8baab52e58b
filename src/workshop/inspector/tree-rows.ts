import type { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';

/** More neighbours of one symbol than this fold into a single row. */
const MAX_UNFOLDED_RUN = 12;

export interface TreeRow {
  /** The same for an instance and for the one that later takes its place. */
  readonly key: string;
  readonly level: number;
  /** Undefined for a folded run. */
  readonly instance?: Instance;
  /** The instances of a folded run. */
  readonly run?: readonly Instance[];
  readonly kind: Instance['symbol']['kind'];
  readonly name: string;
  readonly detail: string;
  readonly depth: string;
  /** Undefined when there is nothing inside. */
  readonly isOpen?: boolean;
}

export const ROOT_KEY = '_root';

/** The rows of the display tree that are in sight. The highest depth comes first, like a top layer. */
export function treeRows(
  root: Clip,
  open: ReadonlySet<string>,
  childrenOf = (instance: Instance): readonly Instance[] => instance.children,
): TreeRow[] {
  function rowsOf(instance: Instance, key: string, level: number): TreeRow[] {
    const children = childrenOf(instance).toReversed();
    const isOpen = children.length > 0 ? open.has(key) : undefined;
    const row: TreeRow = {
      key,
      level,
      instance,
      isOpen,
      kind: instance.symbol.kind,
      name: nameOf(instance),
      detail: detailOf(instance),
      depth: instance._parent ? String(+instance.depth.toFixed(2)) : '',
    };
    if (!isOpen) return [row];
    return [row, ...runsOf(children).flatMap((run) => rowsOfRun(run, key, level + 1))];
  }

  function rowsOfRun(run: Instance[], parentKey: string, level: number): TreeRow[] {
    const members = (at: number): TreeRow[] =>
      run.flatMap((child) => rowsOf(child, `${parentKey}/${child.depth}`, at));
    const [top, bottom] = [run[0], run.at(-1)];
    if (!top || !bottom || run.length <= MAX_UNFOLDED_RUN) return members(level);
    const key = `${parentKey}/from ${bottom.depth}`;
    const row: TreeRow = {
      key,
      level,
      run,
      isOpen: open.has(key),
      kind: top.symbol.kind,
      name: `${nameOf(bottom)} … ${nameOf(top)}`,
      detail: `${run.length} × ${top.symbol.name || 'shape'}`,
      depth: `${bottom.depth} … ${top.depth}`,
    };
    return row.isOpen ? [row, ...members(level + 1)] : [row];
  }

  return rowsOf(root, ROOT_KEY, 1);
}

function runsOf(siblings: readonly Instance[]): Instance[][] {
  const runs: Instance[][] = [];
  for (const instance of siblings) {
    const run = runs.at(-1);
    if (run?.[0]?.symbol === instance.symbol) run.push(instance);
    else runs.push([instance]);
  }
  return runs;
}

function nameOf({ _parent, _name, symbol, path }: Instance): string {
  return _parent ? _name || `(${symbol.name || 'shape'})` : path;
}

function detailOf(instance: Instance): string {
  const { _name, _parent, _visible, symbol, timeline } = instance;
  const hasFrames = timeline === instance && timeline._totalframes > 1;
  const facts = [
    _name || !_parent ? symbol.name : symbol.name && symbol.kind,
    hasFrames && `frame ${timeline._currentframe}/${timeline._totalframes}`,
    !_visible && 'hidden',
  ];
  return facts.filter(Boolean).join(', ');
}
