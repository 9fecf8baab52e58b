import { element } from '../../runtime/player/dom';
import type { BasePlayer } from '../../runtime/player/base-player';
import { ActionsPanel, type ScriptPlace } from './actions-panel';
import { type Clock, Inspection, clockOf } from './inspection';
import inspectorStyles from './inspector.css?raw';
import { LibraryPanel } from './library-panel';
import { LogPanel } from './log-panel';
import type { Panel } from './panel';
import { type ScriptSources, SourceDialog } from './source-dialog';
import dialogStyles from './source-dialog.css?raw';
import { StageMarks } from './stage-marks';
import { Tabs } from './tabs';
import { TimelinePanel } from './timeline-panel';
import timelineStyles from './timeline.css?raw';
import { TreePanel } from './tree-panel';
import treeStyles from './tree.css?raw';
import { type ScriptVariables, WatchPanel } from './watch-panel';

export interface InspectorOptions extends ScriptSources {
  /** Tabs that belong to this movie alone. */
  readonly panels?: readonly Panel[];
}

/** What only our own pages give. */
export interface OwnOptions extends InspectorOptions {
  /** For a movie whose time is somebody else's. */
  readonly clock?: Clock;
  /** Left out by a page whose movie is hand-written, which then loads no ActionScript runtime. */
  readonly scriptVariables?: ScriptVariables;
  /** With these, a tab lists every script. */
  readonly places?: readonly ScriptPlace[];
}

/** The timeline and the tabs beside a player, with the styles that they need. */
export class Inspector {
  private readonly inspection: Inspection;
  private readonly sources: SourceDialog;
  private readonly timeline: TimelinePanel;
  private readonly library: LibraryPanel;
  private readonly marks: StageMarks;
  private readonly tabs: Tabs;
  private readonly root: HTMLElement;
  private readonly stopListening: () => void;
  private frameRequest: number | undefined;

  constructor(host: HTMLElement, player: BasePlayer, options: OwnOptions = {}) {
    const { movie } = player;
    const { clock = clockOf(player), places, panels = [] } = options;
    const inspection = (this.inspection = new Inspection(player, clock, () => this.invalidate()));
    const sources = (this.sources = new SourceDialog(options));
    const log = new LogPanel(sources);
    this.timeline = new TimelinePanel(inspection, sources);
    this.library = new LibraryPanel(movie);
    this.marks = new StageMarks(inspection);
    this.tabs = new Tabs([
      new TreePanel(inspection),
      this.library,
      ...(places ? [new ActionsPanel(places, sources)] : []),
      log,
      new WatchPanel(inspection, options.scriptVariables),
      ...panels,
    ]);
    this.root = element(
      'div',
      { class: 'inspector' },
      this.timeline.element,
      this.tabs.element,
      sources.element,
      element('style', {}, inspectorStyles, dialogStyles, timelineStyles, treeStyles),
    );

    let { ticks } = movie;
    // A scrub is a still picture: it must not hide a movie that has moved on.
    const movedOn = (): void => {
      if (!clock.isStopping) inspection.endScrub();
    };
    this.stopListening = movie.listen({
      script: (run) => {
        log.record(run);
        movedOn();
      },
      update: () => {
        if (movie.ticks !== ticks) movedOn();
        ticks = movie.ticks;
        this.invalidate();
      },
    });
    host.append(this.root);
    this.refresh();
  }

  /** A page may run many ticks at once: the panels follow once a display frame. */
  invalidate(): void {
    this.frameRequest ??= requestAnimationFrame(() => this.refresh());
  }

  /** Shows a symbol in the library, or the main timeline. */
  showSymbol(name: string): void {
    const { root } = this.inspection.movie;
    this.sources.element.close();
    if (name === root.symbol.name) {
      this.inspection.choose(root);
      this.timeline.focus();
    } else {
      this.tabs.open(this.library);
      this.library.choose(name);
    }
  }

  showScript(name: string): void {
    this.sources.show(name);
  }

  close(): void {
    this.stopListening();
    this.tabs.dispose();
    this.marks.dispose();
    this.inspection.dispose();
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.root.remove();
  }

  private refresh(): void {
    this.frameRequest = undefined;
    this.timeline.refresh();
    this.tabs.refresh();
    this.marks.refresh();
  }
}
