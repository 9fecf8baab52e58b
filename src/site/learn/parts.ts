import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { element, button as plainButton } from '../../runtime/player/dom';

/** Text in which `backticks` mark code. */
export function inline(text: string): (Node | string)[] {
  return text.split('`').map((part, index) => (index % 2 ? element('code', {}, part) : part));
}

export function paragraph(text: string, attributes = {}): HTMLParagraphElement {
  return element('p', attributes, ...inline(text));
}

/** An error's message, with a full stop. */
export function sentence(error: unknown): string {
  return (error as Error).message.replace(/\.?$/, '.');
}

export function link(href: string, label: string): HTMLAnchorElement {
  return element('a', { href }, label);
}

export function button(label: string, onClick: () => void, kind = ''): HTMLButtonElement {
  return plainButton(label, onClick, `button ${kind}`);
}

export function fold(summary: Node | string, ...children: Node[]): HTMLDetailsElement {
  return element('details', {}, element('summary', {}, summary), ...children);
}

export function card(...children: (Node | string)[]): HTMLElement {
  return element('section', { class: 'card' }, ...children);
}

/** Side by side where there is room. */
export function beside(...children: Node[]): HTMLElement {
  return element('div', { class: 'beside' }, ...children);
}

export function prose(texts: readonly string[]): HTMLElement {
  return element('div', {}, ...texts.map((text) => paragraph(text)));
}

export function headRow(...titles: string[]): HTMLElement {
  const cells = titles.map((title) => element('th', { scope: 'col' }, title));
  return element('thead', {}, element('tr', {}, ...cells));
}

/** TypeScript's grammar is near enough to ActionScript's to colour it too. */
const grammar = parser.configure({ dialect: 'ts' });

/** Coloured code, with its lines numbered by the style sheet. */
export function codeBlock(source: string): HTMLElement {
  const code = source.trimEnd();
  const block = element('pre', { class: 'code' });
  let line = block.appendChild(element('span'));
  highlightCode(
    code,
    grammar.parse(code),
    classHighlighter,
    (text, classes) => line.append(classes ? element('span', { class: classes }, text) : text),
    () => {
      line.append('\n');
      line = block.appendChild(element('span'));
    },
  );
  return block;
}

/** Which of a lesson's sides something belongs to. It sets the colour of its title. */
export type Tone = 'flash' | 'wrong' | 'right' | 'yours';

export interface Heading {
  readonly title: string;
  readonly tone: Tone;
}

export function column({ title, tone }: Heading, ...children: Node[]): HTMLElement {
  return element('figure', { class: tone }, element('figcaption', {}, title), ...children);
}

export function columns(kind: string, ...children: Node[]): HTMLElement {
  return element('div', { class: `columns ${kind}` }, ...children);
}

/** In the reader's own time zone, with the month in words so that no day is taken for one. */
export function timeOf(date: Date): string {
  return date.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
