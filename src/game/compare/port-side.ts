import { BeetleGame } from '../game';
import type { RootVariables } from '../../../stage/beetle/variables';
import { CELL_COUNT, cellAt } from '../../rules/board';
import type { SwfVersion } from '../../rules/move';
import type { Reading } from './reading';
import { type Trial, setupOf } from './trials';

/** The port's real movie, set up and read as probe.as does it in Ruffle. */
export class PortSide extends BeetleGame {
  /** The roll that answers each stone, by `step`. */
  private readonly dice: number[];
  private draws: string[] = [];
  private sounds: string[] = [];
  private hasButtons = false;

  constructor(swf: SwfVersion) {
    const dice: number[] = [];
    super({ swf, roll: (step) => dice[step] ?? 0 });
    this.dice = dice;
    const { random } = this.movie;
    const recorded = (n: number): number => {
      this.draws.push(`random(${n})`);
      return random(n);
    };
    Object.assign(this.movie, { random: recorded });
    this.movie.listen({
      sound: (name) => this.sounds.push(name),
      script: ({ name }) => {
        if (name === 'newGame') this.hasButtons = true;
        if (name === 'newGame' || name === 'placeStone') this.forget();
      },
    });
  }

  setDice(dice: readonly number[]): void {
    this.dice.splice(0, Infinity, ...dice);
  }

  read(withButtons = true): Reading {
    const { root } = this.movie;
    const [mover, gui] = [root.clip('mover'), root.clip('gui')];
    const game: Partial<RootVariables> = this.variables;
    return {
      dongArray: show(mover?.vars.dongArray),
      long: show(mover?.vars.long),
      'random calls': this.draws.join(', '),
      dong: show(mover?.vars.dong),
      win: show(mover?.vars.win),
      xxx: show(game.xxx),
      yyy: show(game.yyy),
      'gui._x': show(gui?._x),
      'gui._y': show(gui?._y),
      ti: show(game.ti),
      step: show(game.step),
      playnow: show(game.playnow),
      'result frame': show(root.clip('jieguo')?._currentframe),
      sounds: this.sounds.join(', '),
      stones: game.table?.map((row) => row.join('')).join('') ?? '0'.repeat(CELL_COUNT),
      buttons: withButtons ? this.readButtons() : '',
      '_root frame': show(root._currentframe),
      'gui frame': show(gui?._currentframe),
      'mover frame': show(mover?._currentframe),
    };
  }

  skip(frames: number): void {
    for (let frame = 0; frame < frames; frame++) this.movie.tick();
  }

  /** Runs the move once in each position. A game must have been started. */
  attempt(trials: readonly Trial[]): Reading[] {
    return trials.map((trial) => this.move(trial));
  }

  private move(trial: Trial): Reading {
    const { variables, point, roll, withButtons } = setupOf(trial);
    const { root } = this.movie;
    this.movie.run(() => {
      root.set(variables);
      root.clip('gui')?.set({ _x: point[0], _y: point[1] });
      root.clip('jieguo')?.gotoAndStop(1);
      this.arrangeButtons(withButtons);
      this.dice[variables.step] = roll;
      this.forget();
      root.clip('mover')?.gotoAndStop(4);
      root.clip('mover')?.gotoAndStop(5);
    });
    return this.read(withButtons);
  }

  private forget(): void {
    [this.draws, this.sounds] = [[], []];
  }

  private readButtons(): string {
    return Array.from({ length: CELL_COUNT }, (_, index) => {
      const button = this.movie.root.clip(`dian${index}`);
      return button ? (button._visible ? 'v' : 'h') : 'g';
    }).join('');
  }

  private arrangeButtons(areWanted: boolean): void {
    if (!areWanted && !this.hasButtons) return;
    this.hasButtons = areWanted;
    const { root } = this.movie;
    const { table, ti } = this.variables;
    for (let index = 0; index < CELL_COUNT; index++) {
      const [[x, y], name] = [cellAt(index), `dian${index}`];
      const button = root.clip(name);
      if (!areWanted || table[y]?.[x]) button?.removeMovieClip();
      else
        (button ?? root.attachMovie('hide button MC', name, index))?.set({
          _visible: index !== ti,
        });
    }
  }
}

function show(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return `"${value}"`;
  return Array.isArray(value) ? `[${value.join(', ')}]` : typeof value;
}
