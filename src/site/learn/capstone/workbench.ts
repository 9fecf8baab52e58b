import { element } from '../../../runtime/player/dom';
import { freshSeed } from '../../../rules/dice';
import type { Play } from '../../../workshop/plays/input-file';
import { type Outcome, headlineOf, reachOf } from '../../../workshop/verify/outcome';
import { type LessonProgress, NOT_BEGUN, judged, passesIn } from '../../../course/progress';
import type { ExerciseContext } from '../exercise';
import { button, card, paragraph, sentence } from '../parts';
import { type VerdictKind, VerdictLine } from '../verdict-line';
import { type Sources, writeAnswer } from '../../../course/capstone/answer';
import { projectAfter, withSolution } from '../../../course/capstone/edits';
import { FRAMES_EXPLORED, explore, judge, wordsFor } from '../../../course/capstone/judge';
import { ABOUT_TICKS, STEPS, replacedBy } from '../../../course/capstone/text';
import { ProjectEditor } from './project-editor';
import { reportView } from './report';
import { StepsView } from './steps';

/** How the frame names a place: `FILE, line 3: …` as it runs, or `FILE: … (3:14)` as it loads. */
const PLACE = /([\w/.-]+\.ts)(?:, line (\d+)|: .*\((\d+):\d+\))/;

export interface WorkbenchContext extends ExerciseContext {
  /** The learner has turned to the code, or a verification needs the machine. */
  readonly onWork: () => void;
  readonly onChange: () => void;
  readonly inspect: (play: Play) => void;
}

/** The steps, the editor, and verify's word on what is in it. */
export class Workbench {
  readonly element: HTMLElement;
  readonly project: ProjectEditor;
  private readonly steps: StepsView;
  private readonly verdict = new VerdictLine();
  private readonly report = element('div', { class: 'difference' });
  /** Aborted by an edit and by the next run, so that a late verdict on older code is dropped. */
  private run = new AbortController();

  constructor(
    mended: Sources,
    private readonly context: WorkbenchContext,
  ) {
    this.steps = new StepsView(mended, (step) => {
      const code = writeAnswer(withSolution(step, this.project.sources, mended));
      this.replace({ code }, `Step ${step + 1} is solved in the editor. ${replacedBy(step)}`);
    });
    const controls = element(
      'div',
      { class: 'controls' },
      button('Verify', () => void this.verify(), 'primary'),
      button('Explore', () => void this.explore()),
      button('Reset the capstone', () => this.replace(NOT_BEGUN, 'The capstone is reset.')),
      element('small', {}, 'Ctrl+Enter verifies too.'),
    );
    const options = {
      ...context,
      handedOut: projectAfter(0, mended),
      onChange: () => this.outdate(),
      onRun: () => void this.verify(),
    };
    this.project = new ProjectEditor(options, controls);
    this.project.element.addEventListener('focusin', context.onWork);
    this.element = card(
      element('h2', {}, 'Mend it, and add to it'),
      paragraph(ABOUT_TICKS),
      this.steps.element,
      this.project.element,
      this.verdict.element,
      this.report,
      this.project.saved.earlier,
    );
    this.element.classList.add('exercise');
    this.steps.openOnly(this.showTicks());
    context.leaving.addEventListener('abort', () => this.run.abort());
  }

  private verify(): Promise<void> {
    return this.running('Verifying…', async (signal) => {
      const { progress, onProgress } = this.context;
      const code = writeAnswer(this.project.sources);
      const { marks, outcome } = await judge(code, signal);
      signal.throwIfAborted();
      progress.update((saved) => judged(saved, code, marks));
      onProgress();
      const step = passesIn(marks);
      this.showTicks(step);
      this.steps.openOnly(step);
      const failed = marks[step];
      if (failed) {
        const done = ['', 'Step 1 passes. '][step] ?? `Steps 1 to ${step} pass. `;
        this.fail(`${done}Not yet step ${step + 1}. ${failed.message}`, outcome);
        const read = button(`Read step ${step + 1}`, () => this.steps.goTo(step));
        return this.verdict.element.append(' ', read);
      }
      const reach = outcome ? ` ${agreementIn(outcome)}` : '';
      this.say('passed', `Passed: all three faults are mended, and the beetle hurries.${reach}`);
    });
  }

  private explore(): Promise<void> {
    return this.running('Exploring…', async (signal) => {
      const bar = element('progress', { max: `${FRAMES_EXPLORED}`, 'aria-label': 'Frames' });
      this.verdict.element.append(' ', bar);
      const outcome = await explore(this.project.sources, freshSeed(), (_, frame) => {
        signal.throwIfAborted();
        bar.value = frame;
        return Promise.resolve();
      });
      signal.throwIfAborted();
      if (outcome.differences[0] ?? outcome.fault) this.fail(wordsFor(outcome), outcome);
      else this.say('note', `${agreementIn(outcome)} That says nothing of the rest.`);
    });
  }

  private async running(busy: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.run.abort();
    const { signal } = (this.run = new AbortController());
    this.context.onWork();
    this.report.replaceChildren();
    this.say('busy', busy);
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.fail(sentence(error));
    }
  }

  private fail(message: string, outcome?: Outcome): void {
    const [, file, line = '', lineAtLoad = ''] = PLACE.exec(message) ?? [];
    if (file) this.project.markError(file, Number(line || lineAtLoad));
    const difference = outcome?.differences[0];
    if (difference) {
      const goTo = this.project.goTo.bind(this.project);
      const { inspect } = this.context;
      this.report.replaceChildren(...reportView(difference, { goTo, inspect }));
    }
    this.say('failed', message);
  }

  private outdate(): void {
    this.run.abort();
    this.showTicks();
    this.verdict.outdate('Verify', () => this.report.replaceChildren());
    this.context.onChange();
  }

  private replace(change: Partial<LessonProgress>, message: string): void {
    this.project.saved.replace(change, message, (...said) => this.say('note', ...said));
    this.run.abort();
    this.report.replaceChildren();
  }

  /** Without the count of a fresh verdict, it goes by what is saved. Gives the steps ever passed. */
  private showTicks(passing?: number): number {
    const { code, passed, lastPass } = this.context.progress.read();
    const earned = passed ? STEPS.length : (lastPass?.parts ?? 0);
    this.steps.showTicks(
      passing ?? (lastPass && lastPass.code === code ? lastPass.parts : 0),
      earned,
    );
    return earned;
  }

  private say(kind: VerdictKind, ...message: (Node | string)[]): void {
    this.verdict.say(kind, ...message);
    // After the editor has done its own scrolling. The verdict is last, so that it is surely in view.
    requestAnimationFrame(() => {
      for (const part of [this.report, this.verdict.element]) {
        part.scrollIntoView({ block: 'nearest' });
      }
    });
  }
}

function agreementIn(outcome: Outcome): string {
  return `${headlineOf(outcome)}, which reached ${reachOf(outcome.survey)}.`;
}
