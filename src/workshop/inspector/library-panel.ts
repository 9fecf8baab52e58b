import { button, element, setText } from '../../runtime/player/dom';
import { BasePlayer } from '../../runtime/player/base-player';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { type LibrarySymbol, libraryOf } from '../../runtime/symbols/symbol';
import type { Panel } from './panel';
import { isBlankIn, previewMovie } from './preview';

/** Every symbol by name, and a running preview of one. */
export class LibraryPanel implements Panel {
  readonly title = 'Library';
  readonly element: HTMLElement;

  private readonly symbols: readonly LibrarySymbol[];
  private readonly list = element('select', { size: '12', 'aria-label': 'Symbols' });
  private readonly screen = element('div', { class: 'preview' });
  private readonly caption = element('p');
  private readonly toggle = button('', () => this.setHeld(!this.isHeld));
  private isHeld = matchMedia('(prefers-reduced-motion: reduce)').matches;
  private player: BasePlayer | undefined;

  constructor(private readonly movie: Movie) {
    this.symbols = libraryOf(movie.definition)
      .filter((symbol) => symbol !== movie.definition.root)
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    for (const { name, kind } of this.symbols) {
      this.list.append(element('option', { 'data-kind': kind }, name));
    }
    this.list.selectedIndex = 0;
    this.list.addEventListener('change', () => {
      this.hide();
      this.refresh();
    });
    const side = element(
      'div',
      {},
      this.screen,
      element('div', { class: 'caption' }, this.caption, this.toggle),
    );
    this.element = this.symbols.length
      ? element('div', { class: 'library' }, this.list, side)
      : element('p', { class: 'note' }, 'This movie has no symbols.');
  }

  refresh(): void {
    const symbol = this.symbols[this.list.selectedIndex];
    if (!symbol) return;
    this.player ??= new BasePlayer(this.screen, previewMovie(this.movie.definition, symbol));
    this.setHeld(this.isHeld);
    this.toggle.hidden = this.player.movie.isIdle;
    const isExported = this.movie.definition.exports?.some((exported) => exported === symbol);
    const facts = [
      kindOf(symbol),
      isExported && 'exported for attachMovie',
      `${countOf(symbol, this.movie.root)} on stage`,
    ];
    setText(this.caption, facts.filter(Boolean).join(' · '));
  }

  /** The file may define a symbol that nothing places or exports. */
  choose(name: string): void {
    this.hide();
    this.list.selectedIndex = this.symbols.findIndex((symbol) => symbol.name === name);
    this.toggle.hidden = true;
    setText(this.caption, `${name} is not on any timeline.`);
    this.refresh();
    this.list.focus();
  }

  hide(): void {
    this.player?.dispose();
    this.player = undefined;
  }

  private setHeld(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (this.player) this.player.paused = isHeld;
    setText(this.toggle, isHeld ? 'Run preview' : 'Hold preview');
  }
}

function kindOf(symbol: LibrarySymbol): string {
  switch (symbol.kind) {
    case 'clip':
      return `Movie clip, ${symbol.frames} frame${symbol.frames > 1 ? 's' : ''}`;
    case 'button':
      return isBlankIn(symbol, 'up')
        ? 'Invisible button: its hit area is tinted'
        : 'Button: try it';
    case 'graphic':
      return 'Graphic';
    case 'morph':
      return 'Shape tween';
    case 'staticText':
      return 'Static text';
    case 'textField':
      return `${symbol.input ? 'Input' : 'Dynamic'} text${symbol.variable ? ` for ${symbol.variable}` : ''}`;
  }
}

function countOf(symbol: LibrarySymbol, within: Instance): number {
  if (within.symbol === symbol) return 1;
  return within.children.reduce((count, child) => count + countOf(symbol, child), 0);
}
