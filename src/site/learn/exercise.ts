import type { Engine, Exercise } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import type { Slot } from '../../game/session/storage';
import { Judge, type Verdict } from '../../course/judge';
import { type LessonProgress, NOT_BEGUN, judged } from '../../course/progress';
import { AnswerEditor } from './answer-editor';
import { Comparison } from './comparison';
import { FLASH, runInFlash } from './flash-run';
import {
  type Heading,
  button,
  card,
  codeBlock,
  column,
  columns,
  fold,
  paragraph,
  sentence,
} from './parts';
import { timelineFigure } from './timeline';
import { type VerdictKind, VerdictLine } from './verdict-line';

const EDITOR_TITLES: Record<Engine, string> = {
  runtime: 'Your port, on our runtime',
  stock: 'Your port, on stock CreateJS',
  olderExport: 'Your port, on an older CreateJS export',
  device: 'Your code, on the device',
};
const SOLUTION: Heading = { title: 'The solution', tone: 'right' };

export interface ExerciseContext {
  readonly progress: Slot<LessonProgress>;
  readonly onProgress: () => void;
  readonly leaving: AbortSignal;
}

/** The editor, and the verdict on its text. */
export class ExerciseView {
  readonly element: HTMLElement;
  private readonly answer: AnswerEditor;
  private readonly judge: Judge;
  private readonly verdict = new VerdictLine();
  private readonly download = element('div', { role: 'status' });
  private readonly printed = element('div');
  private readonly report = element('div', { class: 'report' });
  private readonly outcome = element('div', { class: 'outcome' });
  /** Rises with each check and edit, so that a late verdict on older text is dropped. */
  private attempt = 0;

  constructor(
    private readonly exercise: Exercise,
    private readonly context: ExerciseContext,
  ) {
    const { task, hint, scenario, engine, start, solution } = exercise;
    this.judge = new Judge(exercise, (played) => runInFlash(played, this.download));
    this.answer = new AnswerEditor({
      ...context,
      start,
      onChange: () => this.outdate(),
      onRun: () => void this.check(),
    });

    const given = [
      ...(scenario.actionScript ? [codeBlock(scenario.actionScript)] : []),
      ...(scenario.timelines ?? []).map(timelineFigure),
    ];
    const controls = element(
      'div',
      { class: 'controls' },
      button('Check', () => void this.check(), 'primary'),
      button('Reset this lesson', () => this.replace(NOT_BEGUN, 'The lesson is reset.')),
      element('small', {}, 'Ctrl+Enter checks too.'),
    );
    const useSolution = button('Put it in the editor', () =>
      this.replace({ code: solution }, 'The solution is in the editor.'),
    );
    this.report.append(this.verdict.element, this.download, this.printed);
    const yours: Heading = { title: EDITOR_TITLES[engine], tone: 'yours' };
    this.element = card(
      element('h2', {}, 'Exercise'),
      paragraph(task),
      columns(
        'listings',
        ...(given.length > 0 ? [column({ title: 'The original', tone: 'flash' }, ...given)] : []),
        column(yours, this.answer.element, controls, this.report),
      ),
      fold('Hint', paragraph(hint)),
      fold('Show solution', codeBlock(solution), useSolution),
      this.answer.saved.earlier,
      this.outcome,
    );
    this.element.classList.add('exercise');
  }

  private async check(): Promise<void> {
    const attempt = ++this.attempt;
    const { editor } = this.answer;
    this.printed.replaceChildren();
    this.say('busy', 'Checking…');
    editor.markError(undefined);
    try {
      const verdict = await this.judge.judge(editor.text);
      if (attempt === this.attempt) this.show(verdict);
    } catch (error) {
      if (attempt !== this.attempt) return;
      this.outcome.replaceChildren();
      this.say('failed', `${sentence(error)} Press Check to try again.`);
    }
  }

  private show(verdict: Verdict): void {
    const { passed, message, line, printed } = verdict;
    if (passed) {
      const code = this.answer.editor.text;
      this.context.progress.update((saved) => judged(saved, code, [{ passed }]));
      this.context.onProgress();
    }
    if (printed.length > 0) {
      const label = 'What your code traced';
      const attributes = { class: 'own-trace', role: 'group', 'aria-label': label, tabindex: '0' };
      this.printed.append(element('pre', attributes, printed.join('\n')));
    }
    this.showRuns(verdict);
    this.answer.editor.markError(line);
    this.say(passed ? 'passed' : 'failed', message);
  }

  private showRuns({ runs, moment, marks }: Verdict): void {
    if (!runs) return this.outcome.replaceChildren();
    const { scenario } = runs;
    const comparison = new Comparison(scenario, [
      { ...(scenario.actionScript === undefined ? SOLUTION : FLASH), recording: runs.reference },
      { title: 'Yours', tone: 'yours', recording: runs.answer, partsAt: moment, marks },
    ]);
    this.outcome.replaceChildren(comparison.element);
    comparison.revealAll();
    comparison.stopAt(moment ?? scenario.steps.length);
  }

  private outdate(): void {
    this.attempt++;
    this.verdict.outdate('Check', () => this.outcome.replaceChildren());
  }

  private replace(change: Partial<LessonProgress>, message: string): void {
    this.answer.saved.replace(change, message, (...said) => this.say('note', ...said));
    this.attempt++;
    this.printed.replaceChildren();
    this.outcome.replaceChildren();
  }

  private say(kind: VerdictKind, ...message: (Node | string)[]): void {
    this.verdict.say(kind, ...message);
    // After the editor has done its own scrolling, which it does in the next frame.
    requestAnimationFrame(() => this.report.scrollIntoView({ block: 'nearest' }));
  }
}
