import './inspector.css';
import './source-dialog.css';
import './timeline.css';
import './tree.css';
import { element } from '../../runtime/player/dom';
import type { Player } from '../../runtime/player/player';
import { Inspection } from './inspection';
import { LibraryPanel } from './library-panel';
import { LogPanel } from './log-panel';
import type { Panel } from './panel';
import { type ScriptSources, SourceDialog } from './source-dialog';
import { StageMarks } from './stage-marks';
import { Tabs } from './tabs';
import { TimelinePanel } from './timeline-panel';
import { TreePanel } from './tree-panel';
import { WatchPanel } from './watch-panel';

export interface InspectorOptions extends ScriptSources {
  /** Tabs that belong to this movie alone. */
  readonly panels?: readonly Panel[];
}

/** Opens the inspector in `host`. Returns a function that closes it and leaves nothing behind. */
export function openInspector(
  host: HTMLElement,
  player: Player,
  options: InspectorOptions = {},
): () => void {
  const { movie } = player;
  let frameRequest: number | undefined;
  // A page may run many ticks at once: the panels follow once a display frame.
  const invalidate = (): void => {
    frameRequest ??= requestAnimationFrame(refresh);
  };

  const inspection = new Inspection(player, invalidate);
  const sources = new SourceDialog(options);
  const timeline = new TimelinePanel(inspection, sources);
  const log = new LogPanel(sources);
  const marks = new StageMarks(inspection);
  const tabs = new Tabs([
    new TreePanel(inspection),
    new LibraryPanel(movie),
    log,
    new WatchPanel(inspection),
    ...(options.panels ?? []),
  ]);
  const root = element(
    'div',
    { class: 'inspector' },
    timeline.element,
    tabs.element,
    sources.element,
  );

  function refresh(): void {
    frameRequest = undefined;
    timeline.refresh();
    tabs.refresh();
    marks.refresh();
  }

  let { ticks } = movie;
  const stopListening = movie.listen({
    // A scrub is a still picture: it must not hide a movie that has moved on.
    script: (run) => {
      log.record(run);
      inspection.endScrub();
    },
    update: () => {
      if (movie.ticks !== ticks) inspection.endScrub();
      ticks = movie.ticks;
      invalidate();
    },
  });
  host.append(root);
  refresh();

  return () => {
    stopListening();
    if (frameRequest !== undefined) cancelAnimationFrame(frameRequest);
    tabs.dispose();
    marks.dispose();
    inspection.dispose();
    root.remove();
  };
}
