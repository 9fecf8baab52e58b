import { element, scroller, setChildren, setText } from '../../runtime/player/dom';
import type { Instance } from '../../runtime/timeline/instance';
import type { Inspection } from './inspection';
import type { Panel } from './panel';
import { showValue } from './show-value';

const PROPERTIES = ['_x', '_y', '_xscale', '_yscale', '_rotation', '_alpha', '_visible'] as const;

/** The variables of `_root`, and beside them those of the chosen instance. */
export class WatchPanel implements Panel {
  readonly title = 'Watch';
  private readonly root = new Watch();
  private readonly chosen = new Watch();
  readonly element = scroller('Variables', 'list watch', this.root.element, this.chosen.element);

  constructor(private readonly inspection: Inspection) {}

  refresh(): void {
    const { movie, chosen } = this.inspection;
    this.root.show(movie.root);
    this.chosen.element.hidden = chosen === movie.root;
    if (chosen !== movie.root) this.chosen.show(chosen);
  }
}

/** One instance's names and values. Those that changed last are marked. */
class Watch {
  private readonly caption = element('caption');
  private readonly body = element('tbody');
  readonly element = element('table', {}, this.caption, this.body);
  private rows = new Map<string, HTMLTableRowElement>();

  show(instance: Instance): void {
    const isSameInstance = this.caption.textContent === instance.path;
    if (!isSameInstance) this.rows.clear();
    setText(this.caption, instance.path);
    const changed = new Set<HTMLElement>();
    const entries = valuesOf(instance).map(([name, text]) => {
      const known = this.rows.get(name);
      const row = known ?? element('tr', {}, element('th', { scope: 'row' }, name), element('td'));
      const cell = row.lastElementChild as HTMLElement;
      if (isSameInstance && cell.textContent !== text) changed.add(row);
      setText(cell, text);
      return [name, row] as const;
    });
    this.rows = new Map(entries);
    const rows = [...this.rows.values()];
    if (changed.size > 0) for (const row of rows) row.classList.toggle('changed', changed.has(row));
    setChildren(this.body, rows);
  }
}

/** Values of many lines come last, so that they push nothing out of sight. */
function valuesOf(instance: Instance): [name: string, text: string][] {
  const { timeline } = instance;
  const values = {
    ...(timeline === instance && { ...timeline.vars, _currentframe: timeline._currentframe }),
    ...Object.fromEntries(instance._parent ? PROPERTIES.map((name) => [name, instance[name]]) : []),
  };
  return Object.entries(values)
    .map(([name, value]): [string, string] => [name, showValue(value)])
    .sort(([, a], [, b]) => Number(a.includes('\n')) - Number(b.includes('\n')));
}
