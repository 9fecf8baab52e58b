import { element, setChildren, setText } from '../../runtime/player/dom';
import type { Inspection } from './inspection';
import type { Panel } from './panel';
import { ROOT_KEY, type TreeRow, treeRows } from './tree-rows';

const COLUMNS = ['name', 'detail', 'depth'] as const;

/** The display list as an ARIA tree: one tab stop, arrows to move and fold. */
export class TreePanel implements Panel {
  readonly title = 'Display tree';
  readonly element: HTMLElement;

  private readonly tree = element('div', { role: 'tree', 'aria-label': this.title, class: 'list' });
  private readonly open = new Set([ROOT_KEY]);
  private items = new Map<string, HTMLElement>();
  private rows: readonly TreeRow[] = [];
  private tabStop = ROOT_KEY;

  constructor(private readonly inspection: Inspection) {
    // In ActionScript 3 the stage holds the main timeline, and whatever scripts put beside it.
    const { root } = inspection.movie;
    if (root._parent) this.open.add(`${ROOT_KEY}/${root.depth}`);
    const headings = ['Instance', 'Symbol', 'Depth'].map((words) => element('span', {}, words));
    const head = element('div', { class: 'tree-row head', 'aria-hidden': 'true' }, ...headings);
    this.element = element('div', {}, head, this.tree);
  }

  refresh(): void {
    const { movie, chosen } = this.inspection;
    this.rows = treeRows(movie.root._parent ?? movie.root, this.open, (instance) =>
      this.inspection.childrenOf(instance),
    );
    if (!this.rows.some(({ key }) => key === this.tabStop)) this.tabStop = ROOT_KEY;
    this.items = new Map(
      this.rows.map((row) => [row.key, this.itemFor(row, row.instance === chosen)]),
    );
    setChildren(this.tree, [...this.items.values()]);
  }

  /** Unfolds and scrolls to the chosen instance, which is the root or directly in it. */
  showChosen(): void {
    const { chosen } = this.inspection;
    this.open.add(ROOT_KEY);
    this.refresh();
    const folded = this.rows.find(({ run }) => run?.includes(chosen));
    if (folded) this.setOpen(folded, true);
    const item = this.items.get(this.rows.find((row) => row.instance === chosen)?.key ?? ROOT_KEY);
    // `scrollIntoView` would move the page too.
    this.tree.scrollTop +=
      (item?.getBoundingClientRect().top ?? 0) - this.tree.getBoundingClientRect().top;
  }

  private itemFor(row: TreeRow, isChosen: boolean): HTMLElement {
    const item = this.items.get(row.key) ?? this.newItem(row.key);
    COLUMNS.forEach((column, index) => setText(item.children[index] as HTMLElement, row[column]));
    item.style.setProperty('--level', String(row.level));
    item.dataset.kind = row.kind;
    item.tabIndex = row.key === this.tabStop ? 0 : -1;
    item.ariaLevel = String(row.level);
    item.ariaSelected = String(isChosen);
    item.ariaExpanded = row.isOpen?.toString() ?? null;
    return item;
  }

  private newItem(key: string): HTMLElement {
    const cells = COLUMNS.map((column) => element('span', { class: column }));
    const item = element('div', { role: 'treeitem', class: 'tree-row' }, ...cells);
    const index = (): number => this.rows.findIndex((row) => row.key === key);
    item.addEventListener('click', () => this.onClick(index()));
    item.addEventListener('keydown', (event) => this.onKey(event, index()));
    return item;
  }

  /** The first click chooses a row and opens it; a click on the chosen row folds it. */
  private onClick(index: number): void {
    const row = this.rows[index];
    if (!row) return;
    const isNewChoice = row.instance !== undefined && row.instance !== this.inspection.chosen;
    this.setOpen(row, isNewChoice || !row.isOpen);
    this.goTo(index);
  }

  private onKey(event: KeyboardEvent, index: number): void {
    const { rows } = this;
    const row = rows[index];
    if (!row || event.altKey) return;
    const parent = rows.findLastIndex(({ level }, at) => at < index && level < row.level);
    const action = {
      ArrowUp: () => this.goTo(index - 1),
      ArrowDown: () => this.goTo(index + 1),
      ArrowLeft: () => (row.isOpen ? this.setOpen(row, false) : this.goTo(parent)),
      ArrowRight: () => (row.isOpen ? this.goTo(index + 1) : this.setOpen(row, true)),
      Home: () => this.goTo(0),
      End: () => this.goTo(rows.length - 1),
      Enter: () => this.onClick(index),
      ' ': () => this.onClick(index),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private setOpen({ key }: TreeRow, isOpen: boolean): void {
    if (isOpen) this.open.add(key);
    else this.open.delete(key);
    this.refresh();
  }

  private goTo(index: number): void {
    const row = this.rows[index];
    if (!row) return;
    this.tabStop = row.key;
    if (row.instance) this.inspection.choose(row.instance);
    this.refresh();
    this.items.get(row.key)?.focus();
  }
}
