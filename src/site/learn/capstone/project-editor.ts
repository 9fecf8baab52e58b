import { element, scroller } from '../../../runtime/player/dom';
import { Editor } from '../../editor/editor';
import { codeBlock, column, columns, paragraph } from '../parts';
import { SavedAnswer, type SavedAnswerOptions } from '../saved-answer';
import {
  AnswerError,
  type Sources,
  readAnswer,
  writeAnswer,
} from '../../../course/capstone/answer';
import { MAIN } from '../../../course/capstone/edits';
import { originalLine } from '../../../course/capstone/original-line';
import { changesView } from './changes';

const SCRIPTS = /\.scripts\.ts$/;
const GROUPS = {
  Scripts: SCRIPTS,
  'Timelines and symbols': /^(stage|symbols)\/[^/]+(?<!\.scripts)\.ts$/,
  'Art, fonts and sounds': /^symbols\/.+\/.+\.ts$/,
};

interface Options extends Pick<SavedAnswerOptions, 'progress' | 'leaving' | 'onProgress'> {
  readonly handedOut: Sources;
  /** The project has changed, here or in another tab. */
  readonly onChange: () => void;
  readonly onRun: () => void;
}

/** The learner's project, a file at a time, each script beside its ActionScript. */
export class ProjectEditor {
  readonly element: HTMLElement;
  readonly saved: SavedAnswer;
  sources: Sources;

  private readonly menu = element('select');
  private readonly notice = element('p', { class: 'notice', role: 'status' });
  private readonly original = scroller('The ActionScript', 'original-code');
  private readonly place = element('div');
  /** One for each file that has been opened, so that each has its own cursor and undo. */
  private readonly editors = new Map<string, { editor: Editor; box: HTMLElement }>();
  private isUnreadable = false;

  constructor(
    private readonly options: Options,
    ...under: HTMLElement[]
  ) {
    this.saved = new SavedAnswer({
      ...options,
      onFollow: () => this.follow(),
      onBroughtBack: () => this.focus(),
      preview: (code) => {
        const earlier = attempt(code);
        return earlier instanceof AnswerError
          ? paragraph(earlier.message)
          : changesView(options.handedOut, earlier);
      },
    });
    this.sources = this.read();
    this.menu.addEventListener('change', () => this.open(this.menu.value));
    this.element = element(
      'div',
      {},
      this.notice,
      element('label', { class: 'controls' }, 'File', this.menu),
      columns(
        'listings',
        column({ title: 'The original', tone: 'flash' }, this.original),
        column({ title: 'Your port', tone: 'yours' }, this.place, ...under),
      ),
    );
    this.listFiles();
    options.leaving.addEventListener('abort', () => {
      for (const { editor } of this.editors.values()) editor.dispose();
    });
  }

  /** Takes the focus to a line of a file, and shows what follows it, here and in the original. */
  goTo(file: string, line: number): void {
    const editor = this.open(file);
    editor?.goTo(line);
    editor?.scrollTo(line);
    const at = originalLine(this.actionScriptOf(file) ?? '', this.sources.get(file) ?? '', line);
    const twin = this.original.querySelector(`.code > :nth-child(${at})`);
    const { top } = this.original.getBoundingClientRect();
    if (twin) this.original.scrollBy(0, twin.getBoundingClientRect().top - top);
  }

  private focus(): void {
    this.open(this.menu.value)?.goTo(1);
  }

  markError(file: string, line: number): void {
    this.open(file)?.markError(line);
  }

  private open(file: string): Editor | undefined {
    const text = this.sources.get(file);
    if (text === undefined) return undefined;
    const opened = this.editors.get(file) ?? this.editorFor(file, text);
    this.editors.set(file, opened);
    this.menu.value = file;
    if (!opened.box.isConnected) this.place.replaceChildren(opened.box);
    const actionScript = this.actionScriptOf(file);
    this.original.replaceChildren(
      actionScript ? codeBlock(actionScript) : paragraph('This file has no ActionScript.'),
    );
    return opened.editor;
  }

  private actionScriptOf(file: string): string | undefined {
    return SCRIPTS.test(file) ? this.sources.get(file.replace(SCRIPTS, '.as')) : undefined;
  }

  private editorFor(file: string, text: string): { editor: Editor; box: HTMLElement } {
    const box = element('div');
    const editor = new Editor(box, {
      label: `Your TypeScript, ${file}`,
      text,
      isTypeScript: true,
      onChange: (edited) => this.edit(file, edited),
      onRun: this.options.onRun,
    });
    return { editor, box };
  }

  private edit(file: string, text: string): void {
    if (text === this.sources.get(file)) return;
    this.sources = new Map(this.sources).set(file, text);
    this.saved.edit(writeAnswer(this.sources), this.isUnreadable);
    this.setUnreadable(undefined);
    this.options.onChange();
  }

  private read(): Sources {
    const { code } = this.saved;
    const saved = code === undefined ? this.options.handedOut : attempt(code);
    this.setUnreadable(saved instanceof AnswerError ? saved : undefined);
    return saved instanceof AnswerError ? this.options.handedOut : saved;
  }

  private setUnreadable(error: AnswerError | undefined): void {
    this.isUnreadable = error !== undefined;
    this.notice.textContent = error
      ? `${error.message} This is the port as handed out. An edit keeps the other under Earlier versions.`
      : '';
  }

  private follow(): void {
    const sources = this.read();
    if (writeAnswer(sources) === writeAnswer(this.sources)) return;
    this.sources = sources;
    for (const [file, { editor }] of this.editors) {
      const text = sources.get(file);
      if (text !== undefined && text !== editor.text) editor.text = text;
    }
    this.listFiles();
    this.options.onChange();
  }

  private listFiles(): void {
    const chosen = this.menu.value || MAIN;
    const files = [...this.sources.keys()].sort();
    const groups = Object.entries(GROUPS).map(([label, pattern]) => {
      const own = files.filter((file) => pattern.test(file));
      return element('optgroup', { label }, ...own.map((file) => element('option', {}, file)));
    });
    this.menu.replaceChildren(...groups);
    if (!this.open(chosen) && !this.open(this.menu.value)) this.place.replaceChildren();
  }
}

function attempt(code: string): Sources | AnswerError {
  try {
    return readAnswer(code);
  } catch (error) {
    if (error instanceof AnswerError) return error;
    throw error;
  }
}
