import type { Scenario } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import type { Recording } from '../run/recording';
import { type TraceRow, alignTraces, differs, momentNames } from '../trace';
import { type Heading, button, column, columns } from './parts';
import { Screen } from './screen';
import { TraceTable } from './trace-table';

/** Slower than the movie's own rate, so that a class can follow it. */
const TICK_MS = 220;
const CLICK_MS = 900;

export interface RecordedSide extends Heading {
  readonly recording: Recording;
}

/** Runs of one scenario side by side: their pictures, one playhead for all, and their traces. */
export class Comparison {
  readonly element: HTMLElement;
  readonly rows: readonly TraceRow[];

  private readonly names: string[];
  private readonly screens: Screen[] = [];
  private readonly table: TraceTable;
  private readonly slider: HTMLInputElement;
  private readonly position = element('span', { class: 'position' });
  private readonly playButton = button('Play', () => this.togglePlay(), 'primary play');
  private timer: number | undefined;

  constructor(
    private readonly scenario: Scenario,
    private readonly sides: readonly RecordedSide[],
  ) {
    const { stage, steps } = scenario;
    this.rows = alignTraces(
      scenario,
      sides.map(({ recording }) => recording),
    );
    this.names = momentNames(steps);
    this.table = new TraceTable(sides, this.rows, this.names);
    const pictures = sides.map((side) => {
      const screen = new Screen(side.title, stage);
      // A board invites a click, so a click gives the next step.
      screen.canvas.addEventListener('click', () => this.stopAt(this.next));
      this.screens.push(screen);
      return column(side, screen.canvas);
    });
    this.slider = element('input', { type: 'range', max: `${steps.length}`, 'aria-label': 'Step' });
    this.slider.addEventListener('input', () => this.stopAt(this.moment));

    const controls = element('div', { class: 'controls' }, this.playButton);
    controls.append(button('Step', () => this.stopAt(this.next)));
    const parting = this.rows.find((row) => sides.some((_, side) => differs(row, side)));
    if (parting) controls.append(button('First difference', () => this.stopAt(parting.moment)));
    controls.append(this.slider, this.position);
    this.element = element(
      'div',
      { class: 'comparison' },
      columns('pictures', ...pictures),
      controls,
      this.table.element,
    );
    this.show(steps.length);
  }

  /** Plays once when it is first in view, unless the reader has asked for less motion. */
  playWhenSeen(): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      if (this.timer === undefined && this.next === 0) this.togglePlay();
    });
    observer.observe(this.slider);
  }

  stopAt(moment: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.playButton.textContent = 'Play';
    this.show(moment);
  }

  private get moment(): number {
    return this.slider.valueAsNumber;
  }

  private get next(): number {
    return (this.moment + 1) % this.names.length;
  }

  private togglePlay(): void {
    if (this.timer !== undefined) return this.stopAt(this.moment);
    this.playButton.textContent = 'Pause';
    this.playFrom(this.next);
  }

  private playFrom(moment: number): void {
    const { steps } = this.scenario;
    if (moment === steps.length || !this.element.isConnected) return this.stopAt(moment);
    this.show(moment);
    const wait = steps[moment - 1] === 'tick' ? TICK_MS : CLICK_MS;
    this.timer = window.setTimeout(() => this.playFrom(moment + 1), wait);
  }

  private show(moment: number): void {
    const name = this.names[moment] ?? '';
    this.slider.valueAsNumber = moment;
    this.slider.setAttribute('aria-valuetext', name);
    this.position.textContent = name;
    this.table.show(moment);
    this.sides.forEach(({ recording }, side) => {
      const picture = recording[moment]?.picture;
      if (picture) this.screens[side]?.show(picture, this.scenario.steps[moment - 1]);
    });
  }
}
