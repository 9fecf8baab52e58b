import { element } from '../../runtime/player/dom';
import type { BasePlayer } from '../../runtime/player/base-player';
import { ActionsPanel, type ScriptPlace } from './actions-panel';
import { type Clock, Inspection, clockOf } from './inspection';
import inspectorStyles from './inspector.css?raw';
import { LibraryPanel } from './library-panel';
import { LogPanel } from './log-panel';
import type { Panel } from './panel';
import type { Site } from './site';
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
  /** For an inspector in a frame that is as tall as it: only the page round that can scroll. */
  readonly bringIntoView?: (...parts: HTMLElement[]) => void;
}

/** The timeline and the tabs beside a player, with the styles that they need. */
export class Inspector {
  private readonly inspection: Inspection;
  private readonly sources: SourceDialog;
  private readonly timeline: TimelinePanel;
  private readonly tree: TreePanel;
  private readonly library: LibraryPanel;
  private readonly marks: StageMarks;
  private readonly tabs: Tabs;
  private readonly root: HTMLElement;
  private readonly stopListening: () => void;
  private frameRequest: number | undefined;

  constructor(
    host: HTMLElement,
    player: BasePlayer,
    private readonly options: OwnOptions = {},
  ) {
    const { movie } = player;
    const { clock = clockOf(player), places, panels = [] } = options;
    const inspection = (this.inspection = new Inspection(player, clock, () => this.invalidate()));
    const sources = (this.sources = new SourceDialog(options, options.bringIntoView));
    const log = new LogPanel(sources);
    this.timeline = new TimelinePanel(inspection, sources);
    this.tree = new TreePanel(inspection);
    this.library = new LibraryPanel(movie);
    this.marks = new StageMarks(inspection);
    this.tabs = new Tabs([
      this.tree,
      this.library,
      ...(places ? [new ActionsPanel(places, sources)] : []),
      log,
      new WatchPanel(inspection, options.scriptVariables),
      ...panels,
    ]);
    this.root = element(
      'div',
      { class: 'inspector' },
      sources.element,
      this.timeline.element,
      this.tabs.element,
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

  showPanels(): void {
    this.options.bringIntoView?.(this.root);
  }

  /** Shows a place on the main timeline on the stage, and any other in the library. */
  showSite(site: Site): void {
    const { inspection, options, tabs, timeline } = this;
    this.sources.element.close();
    if (site.symbol === inspection.movie.root.symbol.name) {
      inspection.goTo(site);
      tabs.open(this.tree);
      this.tree.showChosen();
      timeline.refresh();
      timeline.focus();
      options.bringIntoView?.(inspection.player.viewport.frame, this.root);
    } else {
      inspection.endScrub();
      tabs.open(this.library);
      this.library.choose(site);
      timeline.refresh();
      options.bringIntoView?.(tabs.element);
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
