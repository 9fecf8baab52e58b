import { type Cell, type Position, sameCell } from '../../rules/board';
import { freshSeed, rollFor } from '../../rules/dice';
import type { SwfVersion } from '../../rules/move';
import { type Match, isRedo, positionOf, resultOfMatch, startOf, withTurn } from './match';
import type { Attempt } from './saved-game';
import { BeetleGame } from '../game';

/**
 * `begun`: a new game. `placed`: a stone is down. `answered`: the beetle has moved.
 * `decided`: a stone has settled the game, though the beetle has yet to show it.
 * `shown`: a cut to another position.
 * `assisted`: the game no longer counts as the player's own.
 */
export type Change = 'begun' | 'placed' | 'answered' | 'decided' | 'shown' | 'assisted';

export interface SessionOptions {
  readonly swf: SwfVersion;
  /** The dice of every game. Without it each game has its own. */
  readonly seed?: number;
  /**
   * A puzzle beetle's roll, given the position with the new stone. If it has none the stone is
   * handed back, and `retry` lays it again.
   */
  readonly defend: (position: Position, retry: () => void) => Promise<number | undefined>;
}

/** The layer round the classic movie: it records each turn, and owns undo, redo and puzzles. */
export class BeetleSession {
  readonly game: BeetleGame;
  attempt: Attempt;

  private readonly listeners = new Set<(change: Change) => void>();
  private readonly scriptsRun = new Set<string>();
  private isCutting = false;
  private isRedoing = false;
  /** What Start and re-play begin: a puzzle, or with none the classic game. */
  private choice: Match['puzzle'];
  /** The turn that the beetle has yet to answer. */
  private pending: Cell | undefined;

  constructor(private readonly options: SessionOptions) {
    const roll = (step: number): number =>
      this.match.turns[step - startOf(this.match).step - 1]?.roll ?? 0;
    this.game = new BeetleGame({ swf: options.swf, roll });
    this.attempt = this.newAttempt();
    this.game.movie.listen({
      script: ({ name }) => this.scriptsRun.add(name),
      update: () => this.follow(),
    });
  }

  get match(): Match {
    return this.attempt.match;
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

  /** Starts a puzzle, or with none the classic game. Re-play then repeats that choice. */
  begin(puzzle: Match['puzzle']): void {
    this.choice = puzzle;
    this.game.clickStart();
  }

  /** Cuts to a saved or linked game. */
  open(attempt: Attempt): void {
    this.attempt = attempt;
    this.choice = attempt.match.puzzle;
    this.pending = undefined;
    this.isCutting = true;
    this.game.show(positionOf(this.match), resultOfMatch(this.match));
    this.isCutting = false;
    this.emit('shown');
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

  /** Taking stones back shows the dice, so it is help. A puzzle has no dice to show. */
  rewindTo(at: number): void {
    const assisted = this.attempt.assisted || !this.match.puzzle;
    this.open({ ...this.attempt, assisted, match: { ...this.match, at } });
  }

  markAssisted(): void {
    if (this.attempt.assisted) return;
    this.attempt = { ...this.attempt, assisted: true };
    this.emit('assisted');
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
    this.attempt = this.newAttempt();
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
    if (!mustThink) this.record(place, rollFor(this.match.seed, position.step));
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
    if (roll === undefined) return this.open(this.attempt);
    this.record(place, roll);
    movie.run(() => movie.root.clip('mover')?.play());
  }

  private onAnswer(): void {
    this.pending = undefined;
    this.emit('answered');
  }

  private record(place: Cell, roll: number): void {
    // To step through somebody's game with Redo is not to play it.
    const counts = !this.isRedoing || this.match.puzzle !== undefined;
    this.attempt = { ...this.attempt, match: withTurn(this.match, { place, roll }) };
    // Told now, or a reload or an undo during the beetle's last step would lose the ending.
    if (counts && resultOfMatch(this.match) !== 'playing') this.emit('decided');
  }

  private newAttempt(): Attempt {
    const { swf, seed = freshSeed() } = this.options;
    const id = Math.random().toString(36).slice(2);
    return { id, assisted: false, match: { swf, seed, puzzle: this.choice, turns: [], at: 0 } };
  }

  private emit(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
