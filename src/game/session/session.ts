import { type Cell, type Position, sameCell } from '../../rules/board';
import { rollFor } from '../../rules/dice';
import type { Keeper } from './keeper';
import { type Match, isRedo, positionOf, resultOfMatch, startOf } from './match';
import { BeetleGame } from '../game';

/**
 * `begun`: Start or re-play. `switched`: another game is taken up. `placed`: a stone is down.
 * `answered`: the beetle has moved. `refused`: it could not, and the stone is handed back.
 * `rewound`: a cut to an earlier turn.
 */
export type Change = 'begun' | 'switched' | 'placed' | 'answered' | 'refused' | 'rewound';

export interface SessionOptions {
  readonly keeper: Keeper;
  /**
   * A puzzle beetle's roll, given the position with the new stone. If it has none the stone is
   * handed back, and `retry` lays it again.
   */
  readonly defend: (position: Position, retry: () => void) => Promise<number | undefined>;
}

/** Keeps the classic movie and the keeper's game in step: each hears what the other has done. */
export class BeetleSession {
  readonly game: BeetleGame;
  readonly keeper: Keeper;

  private readonly listeners = new Set<(change: Change) => void>();
  private readonly scriptsRun = new Set<string>();
  private isCutting = false;
  private isRedoing = false;
  /** The turn that the beetle has yet to answer. */
  private pending: Cell | undefined;

  constructor(private readonly options: SessionOptions) {
    const roll = (step: number): number =>
      this.match.turns[step - startOf(this.match).step - 1]?.roll ?? 0;
    this.keeper = options.keeper;
    this.game = new BeetleGame({ swf: this.match.swf, roll });
    this.game.movie.listen({
      script: ({ name }) => this.scriptsRun.add(name),
      update: () => this.follow(),
    });
  }

  get match(): Match {
    return this.keeper.attempt.match;
  }

  /** Whether a stone can be placed now. */
  get isPlayersTurn(): boolean {
    return this.game.hasStarted && !this.pending && this.game.result === 'playing';
  }

  get canUndo(): boolean {
    return this.match.at > 0 || this.pending !== undefined;
  }

  get canRedo(): boolean {
    return this.match.at < this.match.turns.length;
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.add(listener);
  }

  /** Lets `choose` ask the keeper for another game, and shows that one. */
  switchGame(choose: (keeper: Keeper) => void): void {
    const before = this.keeper.attempt;
    choose(this.keeper);
    if (this.keeper.attempt !== before) this.cut('switched');
  }

  undo(): void {
    // A puzzle's stone is not on the record until the beetle has chosen its answer.
    const isUnrecorded = this.game.variables.step > positionOf(this.match).step;
    if (this.canUndo) this.rewindTo(this.match.at - (isUnrecorded ? 0 : 1));
  }

  /** Plays the next undone turn through the movie, as a click would. */
  redo(): void {
    const turn = this.match.turns[this.match.at];
    if (!turn) return;
    this.game.finishTurn();
    this.isRedoing = true;
    this.game.clickCell(turn.place);
    this.isRedoing = false;
  }

  rewindTo(at: number): void {
    this.keeper.rewindTo(at);
    this.cut('rewound');
  }

  /** Puts the keeper's game on the board. One that has yet to begin opens with the blink. */
  private cut(change: Change): void {
    const { game, match } = this;
    this.pending = undefined;
    this.isCutting = true;
    if (change === 'switched' && match.turns.length === 0) {
      game.clickStart();
      game.arrange(startOf(match));
    } else {
      game.show(positionOf(match), resultOfMatch(match));
    }
    this.isCutting = false;
    this.emit(change);
  }

  /** Brings the record up to date with what the movie's own scripts have just done. */
  private follow(): void {
    const isNewGame = this.scriptsRun.has('newGame');
    const wasClicked = this.scriptsRun.has('placeStone');
    this.scriptsRun.clear();
    if (this.isCutting || !this.game.hasStarted) return;
    if (isNewGame) this.onNewGame();
    else if (wasClicked && !this.pending && this.game.isBeetlesTurn) this.onStone();
    else if (this.pending && !this.game.isBeetlesTurn) this.onAnswer();
  }

  private onNewGame(): void {
    this.keeper.replay();
    this.pending = undefined;
    if (this.match.puzzle) this.game.arrange(this.match.puzzle.position);
    this.emit('begun');
  }

  private onStone(): void {
    const { position } = this.game;
    const known = positionOf(this.match).stones;
    const place = position.stones.find((stone) => !known.some((cell) => sameCell(cell, stone)));
    if (!place) return;
    this.pending = place;
    const mustThink = this.match.puzzle !== undefined && !isRedo(this.match, place);
    // Recorded now, or a reload or an undo during the beetle's step would lose an ending.
    if (this.isRedoing) this.keeper.redo();
    else if (!mustThink) this.keeper.lay({ place, roll: rollFor(this.match.seed, position.step) });
    this.emit('placed');
    if (mustThink) void this.awaitDefence(place, position);
  }

  /** Holds "beetles move" on its second frame while the beetle thinks. */
  private async awaitDefence(place: Cell, position: Position): Promise<void> {
    const { movie } = this.game;
    movie.root.clip('mover')?.stop();
    const { match } = this;
    const retry = (): void => {
      if (this.match === match) this.game.clickCell(place);
    };
    const roll = await this.options.defend(position, retry);
    if (this.pending !== place) return;
    if (roll === undefined) return this.cut('refused');
    this.keeper.lay({ place, roll });
    movie.run(() => movie.root.clip('mover')?.play());
  }

  private onAnswer(): void {
    this.pending = undefined;
    this.emit('answered');
  }

  private emit(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
