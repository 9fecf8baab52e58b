import { button, element, setText } from '../../runtime/player/dom';
import { BasePlayer } from '../../runtime/player/base-player';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { type LibrarySymbol, libraryOf } from '../../runtime/symbols/symbol';
import { stageCorners } from './corners';
import { Outline } from './outline';
import type { Panel } from './panel';
import { isBlankIn, previewMovie } from './preview';
import { type Site, instanceAt } from './site';

/** Every symbol by name, and a running preview of one. */
export class LibraryPanel implements Panel {
  readonly title = 'Library';
  readonly element: HTMLElement;

  private readonly symbols: readonly LibrarySymbol[];
  private readonly list = element('select', { size: '12', 'aria-label': 'Symbols' });
  private readonly screen = element('div', { class: 'preview' });
  private readonly caption = element('p');
  private readonly toggle = button('', () => this.togglePreview());
  private isHeld = matchMedia('(prefers-reduced-motion: reduce)').matches;
  private player: BasePlayer | undefined;
  private readonly outline = new Outline();
  /** The frame on which the preview was stopped, and the instance that is boxed on it. */
  private stop: Site | undefined;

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
    this.player.paused = this.isStill;
    setText(this.toggle, this.isStill ? 'Run preview' : 'Hold preview');
    this.toggle.hidden = this.player.movie.isIdle;
    const isExported = this.movie.definition.exports?.some((exported) => exported === symbol);
    const facts = [
      kindOf(symbol),
      this.stop && `showing frame ${this.stop.frame}`,
      this.stop?.instance,
      isExported && 'exported for attachMovie',
      `${countOf(symbol, this.movie.root)} on stage`,
    ];
    setText(this.caption, facts.filter(Boolean).join(' · '));
  }

  /** The file may define a symbol that nothing places or exports. */
  choose(site: Site): void {
    const name = site.symbol;
    this.hide();
    this.list.selectedIndex = this.symbols.findIndex((symbol) => symbol.name === name);
    this.toggle.hidden = true;
    setText(this.caption, `${name} is not on any timeline.`);
    this.refresh();
    this.stopAt(site);
    this.list.focus({ preventScroll: true });
  }

  hide(): void {
    this.player?.dispose();
    this.player = this.stop = undefined;
  }

  private get isStill(): boolean {
    return this.isHeld || this.stop !== undefined;
  }

  private togglePreview(): void {
    this.isHeld = !this.isStill;
    if (this.stop) this.hide();
    this.refresh();
  }

  private stopAt(site: Site): void {
    const { player, outline } = this;
    const { frame } = site;
    const clip = player?.movie.root.children[0]?.timeline;
    if (!player || !clip || frame === undefined) return;
    this.stop = site;
    player.movie.run(() => clip.gotoAndPlay(frame));
    const instance = instanceAt(clip, site);
    const { viewport } = player;
    viewport.cover(outline.element, viewport.bounds);
    outline.surround(instance ? stageCorners(instance) : [], viewport.bounds);
    this.refresh();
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
