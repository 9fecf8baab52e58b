import type { Engine, Exercise } from '../lessons/lesson';
import { Editor } from '../../editor/editor';
import { element } from '../../../runtime/player/dom';
import type { Slot } from '../../../game/session/storage';
import type { LessonProgress } from '../progress';
import { recordProgram } from '../run/program';
import { type Fault, ProgramError, type Recording, describeFault } from '../run/recording';
import { firstDifference, momentNames } from '../trace';
import { Comparison, type RecordedSide } from './comparison';
import { runInFlash } from './flash-run';
import { button, card, codeBlock, column, columns, paragraph, sentence } from './parts';
import { timelineFigure } from './timeline';

const EDITOR_TITLES: Record<Engine, string> = {
  runtime: 'Your port, on our runtime',
  stock: 'Your port, on stock CreateJS',
  phone: 'Your code, on the phone',
};

/** The editor, and the check of its text against Flash. */
export class ExerciseView {
  readonly element: HTMLElement;
  private readonly editor: Editor;
  private readonly verdict = element('p', { role: 'status' });
  private readonly outcome = element('div', { class: 'outcome' });
  private reference: RecordedSide | undefined;
  /** Rises with each check and reset, so that a late answer about older text is dropped. */
  private attempt = 0;

  constructor(
    private readonly exercise: Exercise,
    private readonly progress: Slot<LessonProgress>,
    private readonly onProgress: () => void,
  ) {
    const { task, hint, scenario, engine, start, solution } = exercise;
    const host = element('div');
    this.editor = new Editor(host, {
      label: 'Your JavaScript',
      text: progress.read().code ?? start,
      onChange: (code) => progress.update((saved) => ({ ...saved, code })),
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
      button('Reset this lesson', () => this.reset()),
      element('small', {}, 'Ctrl+Enter checks too.'),
    );
    const useSolution = button('Put it in the editor', () => {
      this.editor.text = solution;
      this.editor.goTo(1);
    });
    this.element = card(
      element('h2', {}, 'Exercise'),
      paragraph(task),
      columns(
        'listings',
        ...(given.length > 0 ? [column({ title: 'The original', tone: 'flash' }, ...given)] : []),
        column({ title: EDITOR_TITLES[engine], tone: 'yours' }, host, controls),
      ),
      this.verdict,
      fold('Hint', paragraph(hint)),
      fold('Show solution', codeBlock(solution), useSolution),
      this.outcome,
    );
    this.element.classList.add('exercise');
  }

  dispose(): void {
    this.editor.dispose();
  }

  private async check(): Promise<void> {
    const attempt = ++this.attempt;
    const { engine, scenario } = this.exercise;
    this.say('busy', 'Checking…');
    this.editor.markError(undefined);
    try {
      const recording = await recordProgram({ engine, code: this.editor.text }, scenario);
      this.reference ??= await this.runReference();
      if (attempt === this.attempt) this.judge(this.reference, recording);
    } catch (error) {
      if (attempt !== this.attempt) return;
      this.outcome.replaceChildren();
      if (error instanceof ProgramError) this.blame(error);
      else this.say('failed', `${sentence(error)} Press Check to try again.`);
    }
  }

  private async runReference(): Promise<RecordedSide> {
    const { engine, scenario, solution } = this.exercise;
    if (scenario.actionScript !== undefined) return runInFlash(scenario, this.verdict);
    const recording = await recordProgram({ engine, code: solution }, scenario);
    return { title: 'The solution', tone: 'right', recording };
  }

  private judge(reference: RecordedSide, recording: Recording): void {
    const { scenario } = this.exercise;
    // Only what the page reads off the movie counts, so printing the right lines passes nothing.
    const watchedOnly = recording.map((moment) => ({ ...moment, traces: [] }));
    const yours: RecordedSide = { title: 'Yours', tone: 'yours', recording: watchedOnly };
    const comparison = new Comparison(scenario, [reference, yours]);
    this.outcome.replaceChildren(comparison.element, ...ownTraces(recording));

    const who = reference.tone === 'flash' ? 'Flash' : 'the solution';
    const difference = firstDifference(comparison.rows, 1);
    if (!difference) {
      this.say('passed', `Passed. Your movie does what ${who} does, at every step.`);
      this.progress.update((saved) => ({ ...saved, passed: true }));
      this.onProgress();
      return comparison.playWhenSeen();
    }
    const { moment, lines } = difference;
    comparison.stopAt(moment);
    const fault = recording[moment]?.fault;
    if (fault) return this.blame(fault);
    const when = moment === 0 ? 'At the start' : `After ${momentNames(scenario.steps)[moment]}`;
    this.say('failed', `Not yet. ${when}, ${who} has “${lines[0]}” and yours has “${lines[1]}”.`);
  }

  private blame(fault: Fault): void {
    this.editor.markError(fault.line);
    this.say('failed', describeFault(fault));
  }

  private reset(): void {
    this.attempt++;
    this.editor.text = this.exercise.start;
    this.progress.erase();
    this.onProgress();
    this.outcome.replaceChildren();
    this.say('note', 'The lesson is reset. Ctrl+Z in the editor brings your text back.');
  }

  private say(kind: 'busy' | 'note' | 'passed' | 'failed', message: string): void {
    this.verdict.className = `verdict ${kind}`;
    this.verdict.textContent = message;
  }
}

function fold(summary: string, ...children: Node[]): HTMLElement {
  return element('details', {}, element('summary', {}, summary), ...children);
}

function ownTraces(recording: Recording): HTMLElement[] {
  const lines = recording.flatMap(({ traces }) => traces);
  if (lines.length === 0) return [];
  const title = paragraph('What your `trace()` calls printed. It is not part of the check.');
  return [title, element('pre', { class: 'own-trace' }, lines.join('\n'))];
}
