import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { button, element, scroller } from '../../runtime/player/dom';

/** In characters. Colouring a longer script would hold up the page. */
const LONGEST_COLOURED = 100_000;

/** The text of each named script, in either language. */
export interface ScriptSources {
  readonly typeScript?: Readonly<Record<string, string>>;
  readonly actionScript?: Readonly<Record<string, string>>;
}

/** A script and its twin, side by side. */
export class SourceDialog {
  readonly element = element('dialog', { class: 'window' });

  /** With `onShow` it is not modal: it opens in the page's flow, and may have to be scrolled to. */
  constructor(
    private readonly sources: ScriptSources,
    private readonly onShow?: (dialog: HTMLElement) => void,
  ) {
    this.element.addEventListener('keydown', ({ key }) => {
      if (onShow && key === 'Escape') this.element.close();
    });
    // Only a click on the backdrop has the dialog itself as its target.
    this.element.addEventListener('click', ({ target }) => {
      if (target === this.element) this.element.close();
    });
  }

  /** A script's name, as a button that opens it. */
  link(name: string): HTMLElement {
    const link = button(name, () => this.show(name), 'script-link');
    link.ariaLabel = `Script ${name}`;
    return link;
  }

  textsOf(name: string): string[] {
    const { typeScript, actionScript } = this.sources;
    return [actionScript?.[name] ?? '', typeScript?.[name] ?? ''];
  }

  show(name: string): void {
    const { typeScript, actionScript } = this.sources;
    const close = button('Close', () => this.element.close());
    this.element.ariaLabel = `Script ${name}`;
    this.element.replaceChildren(
      element('div', { class: 'bar' }, element('h2', {}, `Actions: ${name}`), close),
      element(
        'div',
        { class: 'sources' },
        listing('ActionScript', actionScript?.[name]),
        listing('TypeScript', typeScript?.[name]),
      ),
    );
    if (!this.onShow) return this.element.showModal();
    this.element.show();
    close.focus({ preventScroll: true });
    this.onShow(this.element);
  }
}

function listing(language: string, source: string | undefined): HTMLElement {
  const body =
    source === undefined
      ? element('p', { class: 'note' }, `This script has no ${language} source.`)
      : scroller(language, 'code', highlighted(source.trimEnd()));
  return element('div', {}, element('h3', {}, language), body);
}

/** ActionScript 1 is near enough JavaScript for one grammar to colour both. */
function highlighted(source: string): HTMLElement {
  if (source.length > LONGEST_COLOURED) return element('pre', {}, source);
  const pre = element('pre', {}, element('code'));
  highlightCode(
    source,
    parser.configure({ dialect: 'ts' }).parse(source),
    classHighlighter,
    (text, classes) => pre.lastElementChild?.append(element('span', { class: classes }, text)),
    () => pre.append(element('code')),
  );
  return pre;
}
