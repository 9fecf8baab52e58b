import { element } from './dom';
import type { Rectangle } from './rectangle';
import type { Viewport } from './viewport';

export interface GridOptions {
  readonly label: string;
  readonly area: Rectangle;
  readonly columns: number;
  readonly rows: number;
  /** The cell that Tab first lands on. Cells are numbered row by row, from 0. */
  readonly start: number;
  readonly activate: (index: number) => void;
}

/**
 * A screen reader that explores by touch finds only what a pointer can hit, so a control takes
 * fingers itself. It stands aside while a mouse is on the stage: rollovers are the canvas's.
 */
function layControl(viewport: Viewport, control: HTMLElement, area: Rectangle): void {
  const giveWay = (toMouse: boolean): void => {
    control.style.pointerEvents = toMouse ? 'none' : 'auto';
  };
  viewport.frame.addEventListener('pointerover', (event) => giveWay(event.pointerType === 'mouse'));
  viewport.frame.addEventListener('pointerleave', () => giveWay(false));
  giveWay(false);
  viewport.cover(control, area);
}

/** A real, unseen button over one that the canvas draws: for keys, fingers and screen readers. */
export function overlayButton(
  viewport: Viewport,
  label: string,
  area: Rectangle,
  activate: () => void,
): HTMLButtonElement {
  const style = 'padding:0;border:0;border-radius:2em;background:none;color:transparent';
  const button = element('button', { type: 'button', 'aria-label': label, style });
  button.addEventListener('click', activate);
  layControl(viewport, button, area);
  return button;
}

/** An ARIA grid over a board that the canvas draws: one tab stop, arrows, Enter or Space. */
export class OverlayGrid {
  readonly element: HTMLElement;
  readonly cells: readonly HTMLElement[];
  private current: number;

  constructor(
    viewport: Viewport,
    private readonly options: GridOptions,
  ) {
    const { label, area, columns, rows, start } = options;
    this.current = start;
    this.cells = Array.from({ length: columns * rows }, (_, index) =>
      element('div', { role: 'gridcell', tabindex: index === start ? '0' : '-1' }),
    );
    const tracks = (count: number): string => `repeat(${count},minmax(0,1fr))`;
    const rowStyle = `display:grid;grid-template:${tracks(1)}/${tracks(columns)}`;
    this.element = element(
      'div',
      {
        role: 'grid',
        'aria-label': label,
        style: `display:grid;grid-template:${tracks(rows)}/100%`,
      },
      ...Array.from({ length: rows }, (_, row) =>
        element(
          'div',
          { role: 'row', style: rowStyle },
          ...this.cells.slice(row * columns, (row + 1) * columns),
        ),
      ),
    );
    const indexOf = ({ target }: Event): number => this.cells.indexOf(target as HTMLElement);
    this.element.addEventListener('focusin', (event) => this.setTabStop(indexOf(event)));
    // From a finger, a screen reader or voice control.
    this.element.addEventListener('click', (event) => {
      if (indexOf(event) >= 0) options.activate(indexOf(event));
    });
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    layControl(viewport, this.element, area);
  }

  /** Gives every cell the name that a screen reader speaks. */
  name(nameOf: (index: number) => string): void {
    this.cells.forEach((cell, index) => {
      const name = nameOf(index);
      if (cell.getAttribute('aria-label') !== name) cell.setAttribute('aria-label', name);
    });
  }

  focus(index = this.current): void {
    this.cells[index]?.focus();
  }

  /** Makes Tab land on a cell, unless the user is already on another. */
  suggest(index: number): void {
    if (!this.element.contains(document.activeElement)) this.setTabStop(index);
  }

  private setTabStop(index: number): void {
    this.cells[this.current]?.setAttribute('tabindex', '-1');
    this.cells[index]?.setAttribute('tabindex', '0');
    this.current = index;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat) this.options.activate(this.current);
      return;
    }
    const { columns, rows } = this.options;
    const [x, y] = [this.current % columns, Math.floor(this.current / columns)];
    const destinations: Record<string, [number, number]> = {
      ArrowLeft: [Math.max(x - 1, 0), y],
      ArrowRight: [Math.min(x + 1, columns - 1), y],
      ArrowUp: [x, Math.max(y - 1, 0)],
      ArrowDown: [x, Math.min(y + 1, rows - 1)],
      Home: [0, event.ctrlKey ? 0 : y],
      End: [columns - 1, event.ctrlKey ? rows - 1 : y],
      PageUp: [x, 0],
      PageDown: [x, rows - 1],
    };
    const destination = destinations[event.key];
    if (!destination) return;
    event.preventDefault();
    this.focus(destination[1] * columns + destination[0]);
  }
}
