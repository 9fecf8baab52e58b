import { actionScript } from '../../../stage/beetle/actionscript';
import { beetleStage } from '../../../stage/beetle/stage';
import { centerOf } from '../../../symbols/parts/measures';
import { BOARD_SIZE, type Cell } from '../../rules/board';
import { publish } from '../../workshop/publisher/publish';
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import { type Original, publishOptions } from './beetle-swf';
import probe from './probe.as';
import { FIELDS, type Reading } from './reading';
import { EXPOSE_PRELUDE, type RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import { type Trial, setupOf } from './trials';

const trialRunner: ClipSymbol = {
  kind: 'clip',
  name: 'trial runner',
  frames: 2,
  layers: [{ name: 'actions', keyframes: [1, 2].map((frame) => ({ frame, script: 'nextTrial' })) }],
};

/** The game's ActionScript in Ruffle, with probe.as added so that it can be set up and read. */
export class RuffleSide {
  constructor(readonly frame: RuffleFrame) {}

  load(original: Original): Promise<void> {
    const options = publishOptions(original);
    const stage = { ...beetleStage, exports: [...(beetleStage.exports ?? []), trialRunner] };
    const scripts = {
      ...options.scripts,
      newGame: `${actionScript.newGame}\nprobe.forget(); probe.hasButtons = true;`,
      placeStone: `probe.forget();\n${actionScript.placeStone}`,
      nextTrial: 'stop(); probe.nextTrial(this);',
    };
    const prelude = EXPOSE_PRELUDE + probe;
    return this.frame.load(
      publish(stage, { ...options, scripts, prelude, randomFunction: 'scriptedRandom' }),
    );
  }

  /** The roll that answers each stone, by `step`. */
  setDice(dice: readonly number[]): void {
    this.frame.call('setDice', dice);
  }

  read(): Reading {
    return toReading(this.frame.call('read'));
  }

  clickCell(cell: Cell): void {
    this.frame.pointer.click(centerOf(cell));
  }

  /** Runs frames unseen. Ruffle draws every frame that it runs, and that takes longer than running it. */
  skip(frames: number): void {
    this.frame.call('setVisible', false);
    this.frame.step(frames);
    this.frame.call('setVisible', true);
  }

  /** Runs the move once in each position. A game must have been started. */
  attempt(trials: readonly Trial[]): Reading[] {
    this.frame.call('queueTrials', trials.map(setupOf));
    this.skip(1);
    const answers = this.frame.call('takeReadings');
    return trials.map((_, index) => toReading(Array.isArray(answers) && answers[index]));
  }
}

/** A listing can wreck the movie, and the probe with it, so the answer may be anything. */
function toReading(answer: unknown): Reading {
  const entries = FIELDS.map((field, index) => {
    const value: unknown = Array.isArray(answer) ? answer[index] : undefined;
    if (typeof value !== 'string') return [field, 'no answer'];
    return [field, field === 'stones' ? stonesIn(value) : value.replace(/\p{Cc}/gu, '\uFFFD')];
  });
  return Object.fromEntries(entries) as Reading;
}

/** Only the board counts: a beetle that is off it may write beyond the end of a row. */
function stonesIn(table: string): string {
  const rows = table.split(';', BOARD_SIZE);
  let stones = '';
  for (let y = 0; y < BOARD_SIZE; y++) {
    const row = rows[y]?.split(',', BOARD_SIZE);
    for (let x = 0; x < BOARD_SIZE; x++) stones += row?.[x] === '1' ? '1' : '0';
  }
  return stones;
}
