import { element, scroller, setChildren, setText } from '../../runtime/player/dom';
import type { Instance } from '../../runtime/timeline/instance';
import type { Inspection } from './inspection';
import type { Panel } from './panel';
import { showValue } from './show-value';

const PROPERTIES = ['_x', '_y', '_xscale', '_yscale', '_rotation', '_alpha', '_visible'] as const;
const MAX_VARIABLES = 1000;

/** The variables of an instance whose scripts keep them elsewhere than in `vars`. */
export type ScriptVariables = (instance: Instance) => object | undefined;

/** The variables of `_root`, and beside them those of the chosen instance. */
export class WatchPanel implements Panel {
  readonly title = 'Watch';
  private readonly root = new Watch();
  private readonly chosen = new Watch();
  readonly element = scroller('Variables', 'list watch', this.root.element, this.chosen.element);

  constructor(
    private readonly inspection: Inspection,
    private readonly scriptVariables?: ScriptVariables,
  ) {}

  refresh(): void {
    const { movie, chosen } = this.inspection;
    this.root.show(movie.root, this.scriptVariables?.(movie.root));
    this.chosen.element.hidden = chosen === movie.root;
    if (chosen !== movie.root) this.chosen.show(chosen, this.scriptVariables?.(chosen));
  }
}

/** One instance's names and values. Those that changed last are marked. */
class Watch {
  private readonly caption = element('caption');
  private readonly body = element('tbody');
  readonly element = element('table', {}, this.caption, this.body);
  private rows = new Map<string, HTMLTableRowElement>();

  show(instance: Instance, scripted: object | undefined): void {
    const isSameInstance = this.caption.textContent === instance.path;
    if (!isSameInstance) this.rows.clear();
    setText(this.caption, instance.path);
    const changed = new Set<HTMLElement>();
    const entries = valuesOf(instance, scripted).map(([name, text]) => {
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
function valuesOf(
  instance: Instance,
  scripted: object | undefined,
): [name: string, text: string][] {
  const { timeline } = instance;
  const variables = Object.entries(scripted ?? (timeline === instance ? timeline.vars : {}));
  const unlisted = variables.splice(MAX_VARIABLES).length;
  const values = {
    ...Object.fromEntries(variables),
    ...(unlisted > 0 && { 'more variables': unlisted }),
    ...(timeline === instance && { _currentframe: timeline._currentframe }),
    ...Object.fromEntries(instance._parent ? PROPERTIES.map((name) => [name, instance[name]]) : []),
  };
  return Object.entries(values)
    .map(([name, value]): [string, string] => [name, showValue(value)])
    .sort(([, a], [, b]) => Number(a.includes('\n')) - Number(b.includes('\n')));
}
