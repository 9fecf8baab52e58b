import type { Scenario } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import type { Recording } from '../../course/run/recording';
import { momentNames } from '../../course/steps';
import { alignTraces } from '../../course/trace';
import { button, column, columns } from './parts';
import { Screen } from './screen';
import { TraceTable, type TracedSide } from './trace-table';

/** Slower than the movie's own rate, so that a class can follow it. */
const TICK_MS = 220;
const CLICK_MS = 900;

export interface RecordedSide extends TracedSide {
  readonly recording: Recording;
  /** Where its picture differs, at the moment when it parts. */
  readonly marks?: ImageData;
}

/**
 * Runs of one scenario side by side: their pictures, one playhead for all, and their traces. It opens at
 * the start and shows no more than has been played, so that a class can guess what comes next.
 */
export class Comparison {
  readonly element: HTMLElement;

  private readonly names: string[];
  private readonly screens: Screen[] = [];
  private readonly table: TraceTable;
  private readonly slider: HTMLInputElement;
  private readonly position = element('span', { class: 'position' });
  private readonly playButton = button('Play', () => this.togglePlay(), 'primary play');
  private readonly marks: HTMLElement | undefined;
  private readonly partsAt: number;
  private furthest = 0;
  private timer: number | undefined;

  constructor(
    private readonly scenario: Scenario,
    private readonly sides: readonly RecordedSide[],
    private readonly onDifferenceSeen?: () => void,
  ) {
    const { stage, steps } = scenario;
    const rows = alignTraces(
      scenario,
      sides.map(({ recording }) => recording),
    );
    this.names = momentNames(steps);
    this.table = new TraceTable(sides, rows, this.names);
    const pictures = sides.map((side) => {
      const screen = new Screen(side.title, stage);
      // A board invites a click, so a click gives the next step.
      screen.canvas.addEventListener('click', () => this.stopAt(this.next));
      this.screens.push(screen);
      return column(side, screen.canvas);
    });
    const marks = sides.find((side) => side.marks)?.marks;
    if (marks) {
      const title = 'Where they differ, in red';
      const screen = new Screen(title, stage);
      screen.show(marks);
      pictures.push((this.marks = column({ title, tone: 'wrong' }, screen.canvas)));
    }
    this.slider = element('input', { type: 'range', max: `${steps.length}`, 'aria-label': 'Step' });
    this.slider.addEventListener('input', () => this.stopAt(this.moment));

    const controls = element('div', { class: 'controls' }, this.playButton);
    controls.append(button('Step', () => this.stopAt(this.next)));
    this.partsAt = Math.min(...sides.map(({ partsAt }) => partsAt ?? Infinity));
    if (this.partsAt < Infinity) {
      controls.append(button('First difference', () => this.stopAt(this.partsAt)));
    }
    controls.append(this.slider, this.position);
    this.element = element(
      'div',
      { class: 'comparison' },
      columns('pictures', ...pictures),
      controls,
      this.table.element,
    );
    this.show(0);
  }

  /** Shows the whole trace, wherever the playhead is. */
  revealAll(): void {
    this.reveal(this.scenario.steps.length);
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

  private reveal(moment: number): void {
    if (this.furthest < this.partsAt && this.partsAt <= moment) this.onDifferenceSeen?.();
    this.furthest = Math.max(this.furthest, moment);
    this.table.revealUpTo(this.furthest);
  }

  private show(moment: number): void {
    const name = this.names[moment] ?? '';
    this.slider.valueAsNumber = moment;
    this.slider.setAttribute('aria-valuetext', name);
    this.position.textContent = name;
    this.table.show(moment);
    this.reveal(moment);
    this.marks?.classList.toggle('unseen', moment !== this.partsAt);
    this.sides.forEach(({ recording }, side) => {
      const picture = recording[moment]?.picture;
      if (picture) this.screens[side]?.show(picture, this.scenario.steps[moment - 1]);
    });
  }
}
