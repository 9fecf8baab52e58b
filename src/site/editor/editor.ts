import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, type Line, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { hangingIndent } from './hanging-indent';

export interface EditorOptions {
  /** Its name for screen readers. */
  readonly label: string;
  readonly text: string;
  readonly isTypeScript?: boolean;
  /** Hears of every change, typed or assigned. */
  readonly onChange?: (text: string) => void;
  /** Ctrl+Enter, or Cmd+Enter. */
  readonly onRun?: () => void;
}

const theme = EditorView.theme({
  '&': {
    maxHeight: 'var(--editor-height, 28rem)',
    border: '1px solid var(--line)',
    borderRadius: '0.4rem',
    background: '#fffdf6',
    color: 'var(--ink)',
    fontSize: 'var(--editor-text, 0.875rem)',
    overflow: 'hidden',
  },
  // Safari on a phone zooms the page when smaller text takes the focus.
  '@media (pointer: coarse)': { '&': { fontSize: '1rem' } },
  '&.cm-focused': { outline: '3px solid #2f9bff', outlineOffset: '1px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5', overflow: 'auto' },
  '.cm-content:focus-visible': { outline: 'none' },
  '.cm-gutters': { border: 'none', background: 'var(--paper-dark)', color: 'var(--ink-soft)' },
  '.cm-error-line': { background: '#ffe3dd', boxShadow: 'inset 4px 0 0 var(--red)' },
});

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--red)' },
  { tag: [tags.number, tags.bool, tags.null], color: '#14549c' },
  { tag: tags.string, color: 'var(--jade)' },
  { tag: tags.comment, color: '#6d5f50', fontStyle: 'italic' },
]);

const errorAt = StateEffect.define<number | undefined>();
const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const change = effects.find((effect) => effect.is(errorAt));
    if (!change) return docChanged ? Decoration.none : marks;
    if (change.value === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'cm-error-line' }).range(change.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * A code editor for JavaScript, TypeScript or ActionScript. Tab moves on, as anywhere else on the page.
 * The CSS variable `--editor-height` limits its height, and `--editor-text` sizes its text.
 */
export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, options: EditorOptions) {
    const { label, text, isTypeScript, onChange, onRun } = options;
    const run = (): boolean => {
      onRun?.();
      return onRun !== undefined;
    };
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      isTypeScript ? typescriptLanguage : javascriptLanguage,
      syntaxHighlighting(colors),
      theme,
      errorLine,
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      EditorState.tabSize.of(2),
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange?.(this.text)),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  set text(text: string) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: isolateHistory.of('full'),
    });
  }

  /** Marks a line, from 1, and scrolls to it. Undefined, or any edit, takes the mark away. */
  markError(line: number | undefined): void {
    const from = line === undefined ? undefined : this.line(line).from;
    const scroll = from === undefined ? [] : [EditorView.scrollIntoView(from, { yMargin: 48 })];
    this.view.dispatch({ effects: [errorAt.of(from), ...scroll] });
  }

  /** Brings a line, from 1, to the top. The focus stays where it is. */
  scrollTo(line: number): void {
    this.view.dispatch({
      effects: EditorView.scrollIntoView(this.line(line).from, { y: 'start' }),
    });
  }

  /** Takes the focus, with the cursor at a line and column, both from 1. */
  goTo(line: number, column = 1): void {
    const { from, to } = this.line(line);
    const anchor = Math.min(from + column - 1, to);
    const effects = EditorView.scrollIntoView(anchor, { yMargin: 48 });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  dispose(): void {
    this.view.destroy();
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
