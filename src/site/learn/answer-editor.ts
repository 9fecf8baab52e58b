import { Editor } from '../editor/editor';
import { element } from '../../runtime/player/dom';
import type { Slot } from '../../game/session/storage';
import type { LessonProgress } from '../../course/progress';
import { codeBlock } from './parts';
import { SavedAnswer } from './saved-answer';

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

/** The learner's text, in an editor that is kept in step with storage. */
export class AnswerEditor {
  readonly element = element('div');
  readonly editor: Editor;
  readonly saved: SavedAnswer;

  constructor(private readonly options: AnswerOptions) {
    this.saved = new SavedAnswer({
      ...options,
      onFollow: () => {
        if (this.editor.text !== this.savedText) this.editor.text = this.savedText;
      },
      onBroughtBack: () => this.editor.goTo(1),
      preview: codeBlock,
    });
    this.editor = new Editor(this.element, {
      label: 'Your JavaScript',
      text: this.savedText,
      onChange: (code) => {
        if (code !== this.savedText) this.saved.edit(code);
        options.onChange();
      },
      onRun: options.onRun,
    });
    options.leaving.addEventListener('abort', () => this.editor.dispose());
  }

  private get savedText(): string {
    return this.saved.code ?? this.options.start;
  }
}
