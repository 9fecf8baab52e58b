import { element } from '../../runtime/player/dom';
import type { Slot } from '../../game/session/storage';
import {
  type LessonProgress,
  type Version,
  edited,
  isUnfiled,
  replaced,
} from '../../course/progress';
import { ignoreSecondClick } from '../pages/shared/double-click';
import { button, fold, paragraph } from './parts';

type Say = (...message: (Node | string)[]) => void;

export interface SavedAnswerOptions {
  readonly progress: Slot<LessonProgress>;
  readonly leaving: AbortSignal;
  /** The lesson's tick may have changed, or whether its answer is in a file. */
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
  /** The learner's own work, from before the first of a run of replacements. */
  private own: LessonProgress | undefined;

  constructor(private readonly options: SavedAnswerOptions) {
    const about =
      'Your text is kept here when a reset, the solution, a hand-in or another tab replaces it.';
    this.earlier = fold('Earlier versions', paragraph(about), this.versions);
    this.read();
    const onStorage = (): void => {
      if (options.progress.read().code !== this.code) this.own = undefined;
      this.follow();
    };
    addEventListener('storage', onStorage, { signal: options.leaving });
  }

  /** With `keepsOld`, the text that is typed over joins the earlier versions. */
  edit(code: string, keepsOld = false): void {
    const { progress, onProgress } = this.options;
    const before = keepsOld ? undefined : this.code;
    const wasUnfiled = isUnfiled(progress.read());
    progress.update((saved) => edited(saved, before, code));
    this.code = code;
    this.own = undefined;
    this.list(progress.read().earlier);
    if (!wasUnfiled) onProgress();
  }

  /**
   * Replaces the text, and perhaps the tick, and says so. However many replacements follow one
   * another, Undo goes back to the learner's own work. It is offered only if that has gone.
   */
  replace(change: Partial<LessonProgress>, message: string, say: Say): void {
    const { code, passed, lastPass } = (this.own ??= this.options.progress.read());
    this.put(change);
    const now = this.options.progress.read();
    if (code === undefined || (code === now.code && passed === now.passed)) return say(message);
    const undo = button('Undo', () => {
      this.bringBack({ code, passed, lastPass });
      say('Your work is back.');
    });
    say(`${message} `, undo);
    undo.focus({ preventScroll: true });
  }

  private bringBack(work: Partial<LessonProgress>): void {
    this.own = undefined;
    this.put(work);
    this.options.onBroughtBack();
  }

  private put(change: Partial<LessonProgress>): void {
    // The page is about to scroll, or its list to change, under the pointer.
    ignoreSecondClick();
    this.options.progress.update((saved) => replaced(saved, { ...saved, ...change }));
    this.follow();
    this.options.onProgress();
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
        this.bringBack({ code: version.code, passed });
      }),
    ]);
    this.versions.replaceChildren(...entries);
  }
}
