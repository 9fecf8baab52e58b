import { Editor } from '../../editor/editor';
import { element } from '../../../runtime/player/dom';
import type { Slot } from '../../../game/session/storage';
import { type LessonProgress, type Version, edited, replaced } from '../progress';
import { button, codeBlock, fold, paragraph } from './parts';

export interface AnswerOptions {
  /** The exercise as it is handed out. */
  readonly start: string;
  readonly progress: Slot<LessonProgress>;
  readonly leaving: AbortSignal;
  /** The text has changed, here or in another tab. */
  readonly onChange: () => void;
  /** The lesson's tick may have changed. */
  readonly onProgress: () => void;
  readonly onRun: () => void;
}

/** The learner's text, kept in step with storage. Whatever replaces it keeps it as an earlier version. */
export class AnswerEditor {
  readonly element = element('div');
  readonly editor: Editor;
  /** The list of earlier versions. It is hidden while there are none. */
  readonly earlier: HTMLElement;
  private readonly versions = element('div');
  /** The saved text that the editor last agreed with. */
  private agreed: string | undefined;
  private listed = '';

  constructor(private readonly options: AnswerOptions) {
    const { start, progress, leaving, onRun } = options;
    this.agreed = progress.read().code;
    this.editor = new Editor(this.element, {
      label: 'Your JavaScript',
      text: this.agreed ?? start,
      onChange: (code) => this.changed(code),
      onRun,
    });
    const about =
      'Your text is kept here when a reset, the solution, a hand-in or another tab replaces it.';
    this.earlier = fold('Earlier versions', paragraph(about), this.versions);
    this.follow();
    addEventListener('storage', () => this.follow(), { signal: leaving });
    leaving.addEventListener('abort', () => this.editor.dispose());
  }

  /** Replaces the text, and perhaps the tick. Gives a function that undoes that. */
  replace(change: Partial<LessonProgress>): () => void {
    const { code, passed } = this.options.progress.read();
    this.options.progress.update((saved) => replaced(saved, { ...saved, ...change }));
    this.follow();
    this.options.onProgress();
    return () => void this.replace({ code, passed });
  }

  private changed(code: string): void {
    const { start, progress, onChange } = this.options;
    const before = this.agreed;
    if (code !== (before ?? start)) {
      this.agreed = code;
      progress.update((saved) => edited(saved, before, code));
      this.list(progress.read().earlier);
    }
    onChange();
  }

  private follow(): void {
    const { code, earlier } = this.options.progress.read();
    this.agreed = code;
    const text = code ?? this.options.start;
    if (text !== this.editor.text) this.editor.text = text;
    this.list(earlier);
  }

  private list(earlier: readonly Version[] = []): void {
    const listing = JSON.stringify(earlier);
    if (listing === this.listed) return;
    this.listed = listing;
    this.earlier.hidden = earlier.length === 0;
    const entries = earlier.flatMap((version) => [
      codeBlock(version.code),
      button('Bring this back', () => {
        const passed = version.passed || this.options.progress.read().passed;
        this.replace({ code: version.code, passed });
        this.editor.goTo(1);
      }),
    ]);
    this.versions.replaceChildren(...entries);
  }
}
