import { OverlayGrid, overlayButton } from '../runtime/player/overlay';
import type { Viewport } from '../runtime/player/viewport';
import { BOARD_SIZE, OPENING, cellAt, cellIndex, cellName, sameCell } from '../rules/board';
import { GRID_AREA, REPLAY_AREA, START_AREA } from '../../symbols/parts/measures';
import type { BeetleGame } from './game';

/** The game for keyboards, fingers and screen readers. It plays by clicking the same hidden buttons. */
export class BeetleOverlay {
  /** Words added to a cell's name, such as "hint". */
  remark: (index: number) => string | undefined = () => undefined;

  private readonly start: HTMLButtonElement;
  private readonly replay: HTMLButtonElement;
  private madeGrid: OverlayGrid | undefined;

  constructor(
    private readonly viewport: Viewport,
    private readonly game: BeetleGame,
    private readonly clicks: Pick<BeetleGame, 'clickStart' | 'clickCell'> = game,
  ) {
    const begin = (): void => {
      clicks.clickStart();
      this.focusBeetle();
    };
    this.start = overlayButton(viewport, 'Start', START_AREA, begin);
    this.replay = overlayButton(viewport, 'Re-play', REPLAY_AREA, begin);
    this.refresh();
    let named = '';
    game.movie.listen({
      update: () => {
        // Most updates are a pointer move or a frame of animation, and rename nothing.
        const { step, xxx, yyy } = game.variables;
        const state = [game.hasStarted, step, xxx, yyy].join();
        if (state !== named) this.refresh();
        named = state;
      },
    });
  }

  /** Made when first needed: the intro frame should not wait for 225 cells that it does not show. */
  get grid(): OverlayGrid {
    if (this.madeGrid) return this.madeGrid;
    this.madeGrid = new OverlayGrid(this.viewport, {
      label: 'Board',
      area: GRID_AREA,
      columns: BOARD_SIZE,
      rows: BOARD_SIZE,
      start: cellIndex(OPENING.beetle),
      activate: (index) => this.clicks.clickCell(cellAt(index)),
    });
    this.replay.before(this.madeGrid.element);
    return this.madeGrid;
  }

  focusBeetle(): void {
    const { ti } = this.game.variables;
    this.grid.focus(this.grid.cells[ti] ? ti : undefined);
  }

  refresh(): void {
    const { hasStarted } = this.game;
    this.start.hidden = hasStarted;
    this.replay.hidden = !hasStarted;
    if (this.madeGrid) this.madeGrid.element.style.display = hasStarted ? 'grid' : 'none';
    if (!hasStarted) return;
    const { table, xxx, yyy } = this.game.variables;
    this.grid.name((index) => {
      const cell = cellAt(index);
      const hasBeetle = sameCell(cell, [xxx, yyy]);
      const hasStone = table[cell[1]]?.[cell[0]] === 1;
      const words = [
        cellName(cell),
        hasBeetle && 'beetle',
        hasStone && 'stone',
        this.remark(index),
      ];
      return words.filter(Boolean).join(', ');
    });
  }
}
