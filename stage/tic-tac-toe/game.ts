import '../../src/runtime/player/easel';
import {
  type Board,
  EMPTY_BOARD,
  type Outcome,
  type Side,
  otherSide,
  outcomeAfter,
  withMark,
} from '../../src/rules/tic-tac-toe';
import { glossyButton } from '../../symbols/parts/glossy-button';
import { backdrop } from './backdrop';
import { Cell } from './cell';
import { GRID_LINES, GRID_ORIGIN, GRID_SIZE, NEW_GAME_AREA } from './layout';
import type { Projector } from './projector';
import { ResultPanel } from './result-panel';
import { Scoreboard } from './scoreboard';
import { SimpleButton } from './simple-button';
import { sprite } from './sprite';
import { TurnCaption } from './turn-caption';

/** What ActionScript 3 calls the document class. It dispatches "change" after a mark or a new game. */
export class TicTacToe extends createjs.Container {
  board: Board = EMPTY_BOARD;
  player: Side = 1;
  /** Once it is set, it is also the original's stop flag. */
  outcome: Outcome | undefined;
  /** The cells marked so far, in order. */
  moves: readonly number[] = [];
  /** The side that clicks cannot play for. */
  computer: Side | undefined;

  readonly cells: readonly Cell[];
  readonly scoreboard = new Scoreboard();

  private readonly caption = new TurnCaption();
  private readonly panel: ResultPanel;

  constructor(private readonly projector: Projector) {
    super();
    this.cells = EMPTY_BOARD.map((_, index) => new Cell(index, this.onCellClick));
    this.panel = new ResultPanel(projector);

    const look = glossyButton('new game', { ...NEW_GAME_AREA, letterSize: 7.8 });
    const button = new SimpleButton(look, NEW_GAME_AREA, projector);
    button.addEventListener('click', () => this.newGame());

    this.addChild(sprite(backdrop), this.scoreboard, this.panel, this.caption, button, gridLines());
    for (const cell of this.cells) this.addChild(cell);
    this.newGame();
  }

  newGame(): void {
    this.board = EMPTY_BOARD;
    this.player = 1;
    this.outcome = undefined;
    this.moves = [];
    for (const cell of this.cells) cell.empty();
    this.panel.hide();
    this.showTurn();
  }

  /** Marks an empty cell for the player whose turn it is. */
  play(cell: Cell): void {
    cell.mark(this.player);
    this.projector.popUp(cell);
    this.board = withMark(this.board, cell._index, this.player);
    this.moves = [...this.moves, cell._index];
    this.outcome = outcomeAfter(this.board, this.player);
    if (this.outcome) {
      this.panel.show(this.outcome);
      this.scoreboard.count(this.outcome);
    }
    // As in the original, the turn passes after the last click too.
    this.player = otherSide(this.player);
    this.showTurn();
  }

  // ActionScript binds a method to its object. Here an arrow does that, and is kept in a field
  // because removeEventListener must be given the very function that was added.
  private readonly onCellClick = (event: object): void => {
    if (this.outcome || this.player === this.computer) return;
    this.play((event as createjs.Event).currentTarget as Cell);
  };

  private showTurn(): void {
    this.caption.show(this.player);
    this.caption.alpha = this.outcome ? 0.3 : 1;
    this.projector.invalidate();
    this.dispatchEvent('change');
  }
}

function gridLines(): createjs.Shape {
  const lines = new createjs.Shape();
  lines.set(GRID_ORIGIN);
  lines.graphics.setStrokeStyle(6, 'round').beginStroke('#666666');
  for (const at of GRID_LINES) {
    lines.graphics.moveTo(0, at).lineTo(GRID_SIZE, at).moveTo(at, 0).lineTo(at, GRID_SIZE);
  }
  return lines;
}
