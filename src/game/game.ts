import { type Cell, type Position, cellIndex } from '../rules/board';
import type { Result } from '../rules/game';
import type { SwfVersion } from '../rules/move';
import type { Point } from '../runtime/symbols/art';
import { Movie } from '../runtime/timeline/movie';
import { REPLAY_AREA, START_AREA, centerOf } from '../../symbols/parts/measures';
import { beetleMovie } from '../../stage/beetle/movie';
import { finish, putBeetleOn } from '../../stage/beetle/scripts/beetleMove';
import { rePlay } from '../../stage/beetle/scripts/rePlay';
import {
  type MoveVariables,
  type RootVariables,
  rootVariables,
} from '../../stage/beetle/variables';

const RESULT_BY_FRAME: Readonly<Record<number, Result>> = { 2: 'failure', 3: 'success' };

/** The state after a turn, as `nine-stones replay` prints it. `dong` is null for undefined. */
export interface TurnRecord extends Omit<MoveVariables, 'dong'> {
  readonly x: number;
  readonly y: number;
  readonly dong: number | null;
  readonly ti: number;
  readonly result: Result;
}

export interface BeetleGameOptions {
  readonly swf: SwfVersion;
  /** The roll that answers stone number `step`, from 1. */
  readonly roll: (step: number) => number;
}

/** The beetle movie as a page or a command handles it: by clicking, and by reading its variables. */
export class BeetleGame {
  readonly movie: Movie;

  constructor({ swf, roll }: BeetleGameOptions) {
    const random = (n: number): number => roll(this.variables.step) % n;
    this.movie = new Movie(beetleMovie, { swfVersion: swf, random, isChecked: true });
  }

  /** They exist once the game has started. */
  get variables(): RootVariables {
    return rootVariables(this.movie.root);
  }

  get hasStarted(): boolean {
    return this.movie.root._currentframe === 2;
  }

  get isBeetlesTurn(): boolean {
    return this.variables.playnow === 'computer';
  }

  get result(): Result {
    return RESULT_BY_FRAME[this.movie.root.clip('jieguo')?._currentframe ?? 1] ?? 'playing';
  }

  get position(): Position {
    const { table, xxx, yyy, step } = this.variables;
    const stones = table.flatMap((row, y) =>
      row.flatMap((stone, x): Cell[] => (stone ? [[x, y]] : [])),
    );
    return { beetle: [xxx, yyy], stones, step };
  }

  /** Meaningful once the beetle has had a turn. */
  get lastTurn(): TurnRecord {
    const { dongArray, long, dong, win } = this.movie.root.clip('mover')?.vars as MoveVariables;
    const { xxx: x, yyy: y, ti } = this.variables;
    return { x, y, dongArray, long, dong: dong ?? null, win, ti, result: this.result };
  }

  /** Clicks Start, or re-play. */
  clickStart(): void {
    this.movie.pointer.click(startButtonPoint(this.hasStarted));
  }

  clickCell(cell: Cell): void {
    this.movie.pointer.click(centerOf(cell));
  }

  /** Ticks until the beetle has answered. */
  finishTurn(): void {
    while (this.isBeetlesTurn && !this.movie.isIdle) this.movie.tick();
  }

  /** Ticks until nothing moves. */
  settle(): void {
    while (!this.movie.isIdle) this.movie.tick();
  }

  /** Cuts to a position from any moment, with no blink, fanfare or sound. */
  show(position: Position, result: Result): void {
    const { movie } = this;
    movie.run(() => rePlay(movie.root));
    this.arrange(position);
    if (result !== 'playing') movie.run(() => finish(movie.root, result));
    this.settle();
  }

  /** Turns a game that has just started into another position. */
  arrange({ beetle, stones, step }: Position): void {
    const { root } = this.movie;
    const game = this.variables;
    const tray = root.clip('tray');
    this.movie.run(() => {
      for (let spent = 0; spent < step; spent++) tray?.clip(`stone${spent}`)?.set({ _visible: 0 });
      for (const cell of stones) {
        const [[_x, _y], index] = [centerOf(cell), cellIndex(cell)];
        game.table[cell[1]]?.splice(cell[0], 1, 1);
        tray?.attachMovie('piece', `laid${index}`, index, { _x, _y });
        root.clip(`dian${index}`)?.removeMovieClip();
      }
      putBeetleOn(root, beetle);
      game.step = step;
    });
  }
}

/** The middle of re-play once a game has started, and of Start before. */
export function startButtonPoint(hasStarted: boolean): Point {
  const { x, y, width, height } = hasStarted ? REPLAY_AREA : START_AREA;
  return [x + width / 2, y + height / 2];
}
