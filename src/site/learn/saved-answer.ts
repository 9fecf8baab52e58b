import { element } from '../../runtime/player/dom';
import type { Slot } from '../../game/session/storage';
import { type LessonProgress, type Version, edited, replaced } from '../../course/progress';
import { button, fold, paragraph } from './parts';

export interface SavedAnswerOptions {
  readonly progress: Slot<LessonProgress>;
  readonly leaving: AbortSignal;
  /** The lesson's tick may have changed. */
  readonly onProgress: () => void;
  /** Shows `code`, which storage may have changed. */
  readonly onFollow: () => void;
  readonly onBroughtBack: () => void;
  /** How an earlier version is shown. */
  readonly preview: (code: string) => Node;
}

/** An answer, kept in step with storage. Whatever replaces it keeps it as an earlier version. */
export class SavedAnswer {
  /** The saved text that this tab last agreed with. There is none before the first edit. */
  code: string | undefined;
  /** The list of earlier versions. It is hidden while there are none. */
  readonly earlier: HTMLElement;
  private readonly versions = element('div');
  private listed = '';

  constructor(private readonly options: SavedAnswerOptions) {
    const about =
      'Your text is kept here when a reset, the solution, a hand-in or another tab replaces it.';
    this.earlier = fold('Earlier versions', paragraph(about), this.versions);
    this.read();
    addEventListener('storage', () => this.follow(), { signal: options.leaving });
  }

  edit(code: string): void {
    const { progress } = this.options;
    const before = this.code;
    progress.update((saved) => edited(saved, before, code));
    this.code = code;
    this.list(progress.read().earlier);
  }

  /** Replaces the text, and perhaps the tick. Gives a function that undoes that. */
  replace(change: Partial<LessonProgress>): () => void {
    const { code, passed } = this.options.progress.read();
    this.options.progress.update((saved) => replaced(saved, { ...saved, ...change }));
    this.follow();
    this.options.onProgress();
    return () => void this.replace({ code, passed });
  }

  private follow(): void {
    this.read();
    this.options.onFollow();
  }

  private read(): void {
    const { code, earlier } = this.options.progress.read();
    this.code = code;
    this.list(earlier);
  }

  private list(earlier: readonly Version[] = []): void {
    const listing = JSON.stringify(earlier);
    if (listing === this.listed) return;
    this.listed = listing;
    this.earlier.hidden = earlier.length === 0;
    const entries = earlier.flatMap((version) => [
      this.options.preview(version.code),
      button('Bring this back', () => {
        const passed = version.passed || this.options.progress.read().passed;
        this.replace({ code: version.code, passed });
        this.options.onBroughtBack();
      }),
    ]);
    this.versions.replaceChildren(...entries);
  }
}
