import { element, scroller, setText } from '../../runtime/player/dom';
import type { Panel } from './panel';
import type { SourceDialog } from './source-dialog';

const MAX_ROWS = 300;

export interface ScriptPlace {
  readonly name: string;
  /** In Flash's terms, such as `'hero', frame 3`. */
  readonly where: string;
}

/** Every script of the movie, whether it has run or not. */
export class ActionsPanel implements Panel {
  readonly title = 'Actions';
  readonly element: HTMLElement;

  private readonly search = element('input', {
    type: 'search',
    placeholder: 'Find in names and code',
    'aria-label': 'Find a script',
  });
  private readonly body = element('tbody');
  private readonly count = element('p', { role: 'status' });
  private listedFor: string | undefined;

  constructor(
    private readonly places: readonly ScriptPlace[],
    private readonly sources: SourceDialog,
  ) {
    this.search.addEventListener('input', () => this.refresh());
    const headings = ['Script', 'Where'].map((words) => element('th', {}, words));
    const head = element('thead', {}, element('tr', {}, ...headings));
    this.element = element(
      'div',
      {},
      scroller('Every script', 'list log', element('table', {}, head, this.body)),
      element('div', { class: 'caption' }, this.count, this.search),
    );
  }

  refresh(): void {
    const { places, sources } = this;
    const wanted = this.search.value.trim().toLowerCase();
    if (wanted === this.listedFor) return;
    this.listedFor = wanted;
    const found = places.filter(({ name, where }) =>
      [name, where, ...sources.textsOf(name)].some((text) => text.toLowerCase().includes(wanted)),
    );
    const rows = found
      .slice(0, MAX_ROWS)
      .map(({ name, where }) =>
        element('tr', {}, element('td', {}, sources.link(name)), element('td', {}, where)),
      );
    this.body.replaceChildren(...rows);
    setText(this.count, `${rows.length} of ${places.length} shown`);
  }
}
