import { count } from '../../game/words';
import { element } from '../../runtime/player/dom';
import { saveFile } from '../pages/shared/files';
import type { Mark } from '../../course/marking/assignment';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import {
  type Reading,
  type Remark,
  classOf,
  readFiles,
  strangeAnswers,
} from '../../course/marking/class-files';
import { csvOf } from '../../course/marking/csv';
import type { GivenFile } from '../../course/marking/hand-in';
import { type MarkOne, type Marks, markClass } from '../../course/marking/mark-class';
import { Marker } from '../../course/marking/marker';
import { difficultyTable, learnerTable } from './class-tables';
import { runInFlash } from './flash-run';
import { chosenFiles, fileButton } from './given-files';
import { button, card, paragraph, sentence } from './parts';
import { Status } from './status';

const ABOUT = [
  'Drop the hand-ins of a class on this page, or the folder that holds them. Every answer is run again, in a sealed frame and under a time limit; the ticks in a file count for nothing. More files join those that are here.',
  'Nothing leaves this computer, and your own answers are left alone. The marks last until this page closes. `nine-stones mark FOLDER` gives the same marks.',
];

/** What is known of one class. Clearing starts another, and work on the old one then stops. */
interface Sitting {
  readonly readings: Reading[];
  /** By the assignment's id and the answer, so that more files cost only their own answers. */
  readonly marks: Map<string, readonly Mark[]>;
}

/** The chapter in which a teacher marks hand-ins. It goes on while another chapter is shown. */
export class ClassView {
  private readonly status = new Status();
  private readonly progress = element('div');
  private readonly download = element('div', { role: 'status' });
  private readonly remarks = element('ul', { class: 'remarks' });
  private readonly results = element('div');
  private readonly clearButton = button('Clear', () => this.clear());
  private readonly marker = new Marker({
    recordFlash: (scenario) => runInFlash(scenario, this.download),
  });
  private sitting: Sitting = { readings: [], marks: new Map() };
  private queue = Promise.resolve();

  render(heading: HTMLElement): HTMLElement[] {
    const take = (files: File[]): void => void this.add(chosenFiles(files));
    const choosing = card(
      heading,
      ...ABOUT.map((text) => paragraph(text)),
      element(
        'div',
        { class: 'controls' },
        fileButton('Choose hand-ins', { multiple: '' }, take),
        fileButton('Choose a folder', { webkitdirectory: '' }, take),
        this.clearButton,
      ),
      this.status.element,
      this.progress,
      this.download,
      this.remarks,
    );
    choosing.classList.add('drop-target');
    return [choosing, this.results];
  }

  async add(given: Promise<GivenFile[]>): Promise<void> {
    const { sitting } = this;
    try {
      sitting.readings.push(...(await readFiles(await given)));
      this.markInTurn(sitting);
    } catch (error) {
      this.status.say('failed', sentence(error));
    }
  }

  private clear(): void {
    this.sitting = { readings: [], marks: new Map() };
    this.status.clear();
    for (const part of [this.progress, this.remarks, this.results]) part.replaceChildren();
  }

  private markInTurn(sitting: Sitting): void {
    this.queue = this.queue
      .then(() => this.mark(sitting))
      .catch((error: unknown) => {
        if (sitting !== this.sitting) return;
        const again = button('Try again', () => this.markInTurn(sitting));
        this.status.say('failed', `The marking stopped. ${sentence(error)} `, again);
      })
      .finally(() => this.progress.replaceChildren());
  }

  private async mark(sitting: Sitting): Promise<void> {
    const stopIfCleared = (): void => {
      if (sitting !== this.sitting) throw new Error('The class was cleared');
    };
    stopIfCleared();
    const { learners, remarks } = classOf(sitting.readings);
    const all = [...remarks, ...strangeAnswers(learners, ASSIGNMENTS)];
    this.remarks.replaceChildren(...all.map(remarkItem));
    if (learners.length === 0) return this.status.say('failed', 'There is no hand-in to mark.');

    const handIns = count(learners.length, 'hand-in');
    const bar = element('progress', { 'aria-label': 'Answers marked' });
    this.status.say('note', `Marking ${handIns}…`);
    this.progress.replaceChildren(bar);
    this.results.replaceChildren();
    const mark: MarkOne = async ({ id }, answer) => {
      const key = `${id}\n${answer}`;
      const given = sitting.marks.get(key) ?? (await this.marker.mark(id, answer));
      sitting.marks.set(key, given);
      stopIfCleared();
      return given;
    };
    // One at a time: this page's sealed frames share a process, so one answer could crash another.
    const marks = await markClass(learners, ASSIGNMENTS, [mark], (value, max) =>
      Object.assign(bar, { max, value }),
    );

    const faults = remarks.filter(({ isFault }) => isFault).length;
    const but = faults > 0 ? `, but not the ${count(faults, 'file')} named below` : '';
    this.status.say(faults > 0 ? 'note' : 'passed', `${handIns} marked${but}.`);
    this.show(marks);
  }

  private show(marks: Marks): void {
    const save = (): void => saveFile('marks.csv', csvOf(marks), 'text/csv;charset=utf-8');
    this.results.replaceChildren(
      card(
        element('h2', {}, 'Marks'),
        element('div', { class: 'controls' }, button('Save the marks as CSV', save, 'primary')),
        ...learnerTable(marks),
      ),
      card(element('h2', {}, 'What the class found hard'), difficultyTable(marks)),
    );
  }
}

function remarkItem({ path, message, isFault }: Remark): HTMLElement {
  const attributes = isFault ? { class: 'fault' } : undefined;
  return element('li', attributes, element('strong', {}, path), `: ${message}`);
}
