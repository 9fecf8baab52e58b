import { button, element, scroller, setChildren } from '../../runtime/player/dom';
import type { ScriptRun } from '../../runtime/timeline/movie';
import type { Panel } from './panel';
import type { SourceDialog } from './source-dialog';

const MAX_ENTRIES = 200;
/** How near its end the log must be scrolled to keep following it, in pixels. */
const FOLLOW_WITHIN = 8;

/** Plain facts: an entry must not keep a removed clip alive. */
interface Entry {
  readonly tick: number;
  readonly path: string;
  readonly cause: string;
  readonly name: string;
  row?: HTMLElement;
}

/** The latest scripts, in the order in which they ran. */
export class LogPanel implements Panel {
  readonly title = 'Scripts';
  readonly element: HTMLElement;

  private readonly entries: Entry[] = [];
  private readonly body = element('tbody');
  private readonly list: HTMLElement;
  private readonly note = element('p', { class: 'note' }, 'Scripts appear here as they run.');

  constructor(private readonly sources: SourceDialog) {
    const headings = ['Tick', 'Clip', 'When', 'Script'].map((words) => element('th', {}, words));
    const head = element('thead', {}, element('tr', {}, ...headings));
    this.list = scroller(
      'Script log',
      'list log',
      element('table', {}, head, this.body),
      this.note,
    );
    const clear = button('Clear log', () => {
      this.entries.length = 0;
      this.refresh();
    });
    const hint = element('p', {}, `The last ${MAX_ENTRIES}, oldest first. Choose one to read it.`);
    this.element = element('div', {}, this.list, element('div', { class: 'caption' }, hint, clear));
  }

  record({ clip, name, frame, cause }: ScriptRun): void {
    const when = cause === 'frame' ? `frame ${frame}` : `on ${cause}`;
    this.entries.push({ tick: clip.movie.ticks, path: clip.path, cause: when, name });
    if (this.entries.length > MAX_ENTRIES) this.entries.shift();
  }

  refresh(): void {
    const { list } = this;
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOW_WITHIN;
    setChildren(
      this.body,
      this.entries.map((entry) => (entry.row ??= this.rowOf(entry))),
    );
    this.note.hidden = this.entries.length > 0;
    if (isAtEnd) list.scrollTop = list.scrollHeight;
  }

  /** Empty, it counts as scrolled to its end, and so it opens on the newest entry next time. */
  hide(): void {
    this.body.replaceChildren();
  }

  private rowOf({ tick, path, cause, name }: Entry): HTMLElement {
    const cells = [String(tick), path, cause, this.sources.link(name)];
    return element('tr', {}, ...cells.map((content) => element('td', {}, content)));
  }
}
