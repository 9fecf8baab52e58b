import { button, element, setText } from '../../runtime/player/dom';
import type { Clip } from '../../runtime/timeline/clip';
import { scoreOf } from '../../runtime/timeline/score';
import type { ClipSymbol } from '../../runtime/timeline/symbol';
import { ClipMenu } from './clip-menu';
import type { Inspection } from './inspection';
import { layerRow } from './layers';
import type { SourceDialog } from './source-dialog';

/** The ruler runs on past a short timeline, as Flash's does. */
const MIN_RULER_FRAMES = 80;
const RULER_STEP = 5;

/** Layers down and frames across, with the playhead and the transport. */
export class TimelinePanel {
  readonly element: HTMLElement;

  private readonly menu: ClipMenu;
  private readonly pause = button('Pause', () => this.inspection.togglePause(), 'tool pause');
  private readonly slider = element('input', { type: 'range', min: '1', 'aria-label': 'Scrub' });
  private readonly numbers = element('div', { class: 'numbers', 'aria-hidden': 'true' });
  private readonly layers = element('div');
  private readonly sheet = element(
    'div',
    { class: 'sheet' },
    element(
      'div',
      { class: 'ruler' },
      element('div', { class: 'layer-name' }),
      element('div', { class: 'frames' }, this.numbers, this.slider),
    ),
    this.layers,
  );
  private readonly scroller = element('div', { class: 'sheet-scroller' }, this.sheet);
  private readonly marks = element('div', { class: 'marks' });
  private readonly readout = element('p', { class: 'readout' });
  private symbol: ClipSymbol | undefined;

  constructor(
    private readonly inspection: Inspection,
    private readonly sources: SourceDialog,
  ) {
    this.menu = new ClipMenu(inspection);
    this.slider.addEventListener('input', () => inspection.scrubTo(this.slider.valueAsNumber));
    this.layers.addEventListener('click', (event) => this.scrubToClick(event));
    const step = button('Step', () => inspection.step());
    this.element = element(
      'div',
      { class: 'window timeline' },
      element(
        'div',
        { class: 'bar' },
        element('h2', {}, 'Timeline'),
        this.menu.element,
        this.pause,
        step,
      ),
      this.scroller,
      this.marks,
      this.readout,
    );
  }

  refresh(): void {
    const { clip, player, scrubbedFrame } = this.inspection;
    const shownFrame = scrubbedFrame ?? clip._currentframe;
    if (clip.symbol !== this.symbol) this.draw(clip.symbol);
    this.menu.refresh();
    if (this.slider.valueAsNumber !== shownFrame) this.movePlayhead(shownFrame);
    this.sheet.style.setProperty('--shown', String(shownFrame));
    this.sheet.style.setProperty('--live', String(clip._currentframe));
    this.element.classList.toggle('paused', player.paused);
    setText(this.pause, player.paused ? 'Resume' : 'Pause');
    setText(this.readout, this.describe(clip));
  }

  /** A playhead that runs out of sight is followed. */
  private movePlayhead(frame: number): void {
    const { slider, scroller } = this;
    slider.valueAsNumber = frame;
    const cell = slider.offsetWidth / Number(slider.max);
    const inSight = scroller.clientWidth - (slider.parentElement?.offsetLeft ?? 0);
    const x = (frame - 1) * cell;
    if (x < scroller.scrollLeft || x + cell > scroller.scrollLeft + inSight)
      scroller.scrollLeft = x;
  }

  private describe({ _currentframe, _totalframes, isPlaying, movie }: Clip): string {
    const { scrubbedFrame, player } = this.inspection;
    if (scrubbedFrame !== undefined) {
      return `Showing frame ${scrubbedFrame}, scripts off. The clip waits on frame ${_currentframe}.`;
    }
    const frame = `Frame ${_currentframe} of ${_totalframes}, ${isPlaying ? 'playing' : 'stopped'}`;
    const clock = player.paused ? 'movie paused' : `${movie.definition.frameRate} fps`;
    return `${frame} · tick ${movie.ticks} · ${clock}`;
  }

  private draw(symbol: ClipSymbol): void {
    this.symbol = symbol;
    this.slider.max = String(symbol.frames);
    this.sheet.style.setProperty('--frames', String(symbol.frames));
    const steps = Math.floor(Math.max(symbol.frames, MIN_RULER_FRAMES) / RULER_STEP);
    const numbered = [1, ...Array.from({ length: steps }, (_, index) => (index + 1) * RULER_STEP)];
    this.numbers.replaceChildren(
      ...numbered.map((frame) => element('span', { style: `--frame:${frame}` }, String(frame))),
    );
    this.layers.replaceChildren(...symbol.layers.map((layer) => layerRow(layer, symbol.frames)));
    this.marks.replaceChildren(...this.marksOf(symbol));
  }

  /** Labels and scripts again, in full: a frame is too narrow for words, or for a finger. */
  private marksOf(symbol: ClipSymbol): HTMLElement[] {
    return scoreOf(symbol).frames.flatMap(({ labels, scripts }, index) => {
      if (labels.length + scripts.length === 0) return [];
      return element(
        'span',
        {},
        element('b', {}, String(index + 1)),
        ...labels.map((label) => element('span', { class: 'label' }, label)),
        ...scripts.map((name) => this.sources.link(name)),
      );
    });
  }

  private scrubToClick({ clientX, target }: MouseEvent): void {
    if ((target as Element).closest('.layer-name')) return;
    const { left, width } = this.slider.getBoundingClientRect();
    const frames = this.inspection.clip._totalframes;
    const frame = Math.floor(((clientX - left) / width) * frames) + 1;
    if (frame >= 1 && frame <= frames) this.inspection.scrubTo(frame);
  }
}
