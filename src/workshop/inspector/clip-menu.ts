import { element, setChildren } from '../../runtime/player/dom';
import type { Clip } from '../../runtime/timeline/clip';
import type { Inspection } from './inspection';

const MAX_LISTED = 300;

/** A quick way to the clips that have more than one frame. The display tree has the rest. */
export class ClipMenu {
  readonly element = element('select', { 'aria-label': 'Clip' });
  private readonly options = new WeakMap<Clip, HTMLOptionElement>();
  private listed: readonly Clip[] = [];

  constructor(private readonly inspection: Inspection) {
    this.element.addEventListener('change', () => {
      inspection.choose(this.listed[this.element.selectedIndex] ?? inspection.movie.root);
    });
  }

  refresh(): void {
    const { movie, clip: chosen } = this.inspection;
    this.listed = [...movie.clips]
      .filter((clip) => clip._totalframes > 1 || clip === chosen || clip === movie.root)
      .filter((clip, index) => index < MAX_LISTED || clip === chosen);
    setChildren(
      this.element,
      this.listed.map((clip) => this.optionFor(clip)),
    );
    const index = this.listed.indexOf(chosen);
    if (this.element.selectedIndex !== index) this.element.selectedIndex = index;
  }

  private optionFor(clip: Clip): HTMLOptionElement {
    const { path, _name, _parent, symbol } = clip;
    // The path of a nameless clip already ends in its symbol's name.
    const words = _name || !_parent ? `${path} (${symbol.name})` : path;
    const option = this.options.get(clip) ?? new Option(words);
    this.options.set(clip, option);
    return option;
  }
}
