import { button, element, setText } from '../../runtime/player/dom';
import type { Clip } from '../../runtime/timeline/clip';
import { scoreOf } from '../../runtime/symbols/score';
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import { ClipMenu } from './clip-menu';
import type { Inspection } from './inspection';
import { type Range, layerRow } from './layers';
import type { SourceDialog } from './source-dialog';

/** The ruler runs on past a short timeline, as Flash's does. */
const MIN_RULER_FRAMES = 80;
const RULER_STEP = 5;
/** A timeline can have 16,000 frames. Only the stretch in sight and one on each side are drawn. */
const STRETCH = { frames: 100, layers: 20 };

/** Layers down and frames across, with the playhead and the transport. */
export class TimelinePanel {
  readonly element: HTMLElement;

  private readonly menu: ClipMenu;
  private readonly pause = button('Pause', () => this.inspection.togglePause(), 'tool pause');
  private readonly slider = element('input', { type: 'range', min: '1', 'aria-label': 'Scrub' });
  private readonly numbers = element('div', { class: 'numbers', 'aria-hidden': 'true' });
  private readonly layers = element('div', { class: 'layers' });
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
  private drawnRanges = '';

  constructor(
    private readonly inspection: Inspection,
    private readonly sources: SourceDialog,
  ) {
    this.menu = new ClipMenu(inspection);
    this.slider.addEventListener('input', () => {
      this.movePlayhead(this.slider.valueAsNumber);
      inspection.scrubTo(this.slider.valueAsNumber);
    });
    this.layers.addEventListener('click', (event) => this.scrubToClick(event));
    this.scroller.addEventListener('scroll', () => this.drawInSight());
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
    const { clip, clock, scrubbedFrame } = this.inspection;
    const shownFrame = scrubbedFrame ?? clip._currentframe;
    if (clip.symbol !== this.symbol) this.draw(clip.symbol);
    this.menu.refresh();
    if (this.slider.valueAsNumber !== shownFrame) this.movePlayhead(shownFrame);
    this.sheet.style.setProperty('--shown', String(shownFrame));
    this.sheet.style.setProperty('--live', String(clip._currentframe));
    this.element.classList.toggle('paused', clock.paused);
    setText(this.pause, clock.paused ? 'Resume' : 'Pause');
    setText(this.readout, this.describe(clip));
  }

  focus(): void {
    this.slider.focus({ preventScroll: true });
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
    const { scrubbedFrame, clock } = this.inspection;
    if (scrubbedFrame !== undefined) {
      return `Showing frame ${scrubbedFrame}, scripts off. The clip waits on frame ${_currentframe}.`;
    }
    const frame = `Frame ${_currentframe} of ${_totalframes}, ${isPlaying ? 'playing' : 'stopped'}`;
    const pace = clock.paused ? 'movie paused' : `${movie.definition.frameRate} fps`;
    return `${frame} · tick ${movie.ticks} · ${pace}`;
  }

  private draw(symbol: ClipSymbol): void {
    this.symbol = symbol;
    this.slider.max = String(symbol.frames);
    this.sheet.style.setProperty('--frames', String(symbol.frames));
    this.sheet.style.setProperty('--layers', String(symbol.layers.length));
    this.drawnRanges = '';
    this.drawInSight();
  }

  private drawInSight(): void {
    const { symbol, scroller, slider } = this;
    if (!symbol) return;
    const across = scroller.scrollLeft / slider.offsetWidth;
    const down = scroller.scrollTop / this.layers.offsetHeight;
    const frames = around(across * symbol.frames, STRETCH.frames);
    const [top, bottom] = around(down * symbol.layers.length, STRETCH.layers);
    const ranges = String([frames, top]);
    if (ranges === this.drawnRanges) return;
    this.drawnRanges = ranges;

    const [first, last] = frames;
    const rulerEnd = Math.min(last, Math.max(symbol.frames, MIN_RULER_FRAMES));
    const numbered = Array.from(
      { length: rulerEnd - first + 1 },
      (_, index) => first + index,
    ).filter((frame) => frame === 1 || frame % RULER_STEP === 0);
    this.numbers.replaceChildren(
      ...numbered.map((frame) => element('span', { style: `--frame:${frame}` }, String(frame))),
    );
    const layers = symbol.layers.slice(top - 1, bottom);
    this.layers.style.setProperty('--above', String(top - 1));
    this.layers.replaceChildren(...layers.map((layer) => layerRow(layer, symbol.frames, frames)));
    this.marks.replaceChildren(...this.marksOf(symbol, frames));
  }

  /** Labels and scripts again, in full: a frame is too narrow for words, or for a finger. */
  private marksOf(symbol: ClipSymbol, [first, last]: Range): HTMLElement[] {
    return scoreOf(symbol)
      .frames.slice(first - 1, last)
      .flatMap(({ labels, scripts }, index) => {
        if (labels.length + scripts.length === 0) return [];
        return element(
          'span',
          {},
          element('b', {}, String(first + index)),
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

/** The stretch that a position lies in, and its neighbours. Out of the page, a position is NaN. */
function around(position: number, stretch: number): Range {
  const start = Math.floor((position || 0) / stretch) * stretch;
  return [Math.max(0, start - stretch) + 1, Math.max(start, stretch) + 2 * stretch];
}
