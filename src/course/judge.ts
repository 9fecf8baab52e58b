import { lockstep } from '../workshop/lockstep/lockstep';
import { comparePixels } from '../workshop/lockstep/pixels';
import type { Exercise, Scenario } from './lessons/lesson';
import { recordProgram } from './run/program';
import {
  type Fault,
  type Moment,
  PICTURE_SCALE,
  ProgramError,
  type Recording,
  describeFault,
} from './run/recording';
import { momentNames } from './steps';
import { lineDifference } from './trace';

/** Four stage pixels across: small enough that a stone one pixel out of place is noticed. */
const PATCH_SIZE = 4 * PICTURE_SCALE;

export interface Verdict {
  readonly passed: boolean;
  /** One or two sentences for the learner. */
  readonly message: string;
  /** The line of the answer that is at fault, from 1. */
  readonly line?: number;
  /** What the answer traced, each line after the name of its step. It is no part of the judging. */
  readonly printed: readonly string[];
  /** Missing when the answer could not be run to its end. */
  readonly runs?: {
    readonly scenario: Scenario;
    readonly reference: Recording;
    readonly answer: Recording;
  };
  /** Where the runs first differ. */
  readonly moment?: number;
  /** When only the pictures differ: where they do. */
  readonly marks?: ImageData;
}

type Difference = Pick<Verdict, 'message' | 'line' | 'marks'>;

/** What an answer is held to. */
interface Standard {
  /** Flash's run, or the solution's where there is no ActionScript 1. */
  readonly reference: Recording;
  /**
   * Pictures are held to the solution's, which the tests hold to Flash's. One engine drew both it and
   * the answer, so no machine's fonts or smoothing can fail a right answer.
   */
  readonly solution: Recording;
}

/** One of the inputs that an answer is given, each from the movie's start. */
interface Play {
  readonly scenario: Scenario;
  readonly circumstance?: string;
  /** Recorded when the first answer gets this far. */
  standard?: Standard;
}

/** Judges answers to one exercise. It needs a browser, and nothing of the Learn page. */
export class Judge {
  private readonly plays: readonly [Play, ...Play[]];

  constructor(
    private readonly exercise: Exercise,
    private readonly recordFlash: (scenario: Scenario) => Promise<Recording>,
  ) {
    const { scenario, variations = [] } = exercise;
    const varied = variations.map(({ circumstance, ...input }) => ({
      circumstance,
      scenario: { ...scenario, ...input },
    }));
    this.plays = [{ scenario }, ...varied];
  }

  /**
   * The verdict is that of the first play that fails, or else of the first. A bad answer gets one
   * too: it rejects only when Ruffle or the worker cannot be loaded.
   */
  async judge(code: string): Promise<Verdict> {
    const [first, ...others] = this.plays;
    const verdict = await this.judgeIn(first, code);
    for (const play of verdict.passed ? others : []) {
      const varied = await this.judgeIn(play, code);
      if (!varied.passed) return varied;
    }
    return verdict;
  }

  private async judgeIn(play: Play, code: string): Promise<Verdict> {
    const { engine } = this.exercise;
    const { scenario, circumstance } = play;
    const names = momentNames(scenario.steps);
    const printed: string[] = [];
    let recording: Recording;
    try {
      recording = await recordProgram({ engine, code }, scenario, (line, moment) =>
        printed.push(`${names[moment]}: ${line}`),
      );
    } catch (error) {
      if (error instanceof ProgramError) return { passed: false, printed, ...blame(error) };
      throw error;
    }

    const { reference, solution } = (play.standard ??= await this.recordStandard(scenario));
    // Only what is read off the movie counts, so printing the right lines passes nothing.
    const answer = recording.map((moment) => ({ ...moment, traces: [] }));
    const parting = await lockstep(answer, reference, (ours, theirs, moment) => {
      const step = moment === 0 ? 'at the start' : `after ${names[moment]}`;
      const when = circumstance ? `${circumstance}, ${step}` : step.replace('a', 'A');
      return this.compare(when, ours, theirs, solution[moment]);
    });
    const runs = { scenario, reference, answer };
    if (parting)
      return { passed: false, printed, runs, moment: parting.step, ...parting.difference };
    const message = `Passed. Your movie does what ${this.who} does, at every step.`;
    return { passed: true, printed, runs, message };
  }

  private get who(): string {
    return this.exercise.scenario.actionScript === undefined ? 'the solution' : 'Flash';
  }

  private async recordStandard(scenario: Scenario): Promise<Standard> {
    const { engine, solution: code } = this.exercise;
    const [flash, solution] = await Promise.all([
      scenario.actionScript === undefined ? undefined : this.recordFlash(scenario),
      recordProgram({ engine, code }, scenario),
    ]);
    return { reference: flash ?? solution, solution };
  }

  private compare(
    when: string,
    answer: Moment | undefined,
    reference: Moment | undefined,
    solution: Moment | undefined,
  ): Difference | undefined {
    if (!answer || !solution) throw new Error('A run ended before its last step');
    if (answer.fault) return blame(answer.fault);
    const { who } = this;
    const lines = lineDifference(this.exercise.scenario.watches, reference, answer);
    if (lines) {
      return { message: `Not yet. ${when}, ${who} has “${lines[0]}” and yours has “${lines[1]}”.` };
    }
    if (areIdentical(solution.picture, answer.picture)) return undefined;
    const { isMatch, marked } = comparePixels(solution.picture, answer.picture, [], PATCH_SIZE);
    if (isMatch) return undefined;
    return {
      message: `Not yet. ${when}, your picture is not the same as ${who}’s. The place is marked below.`,
      marks: new ImageData(marked, answer.picture.width),
    };
  }
}

/** So are most pictures of most answers, and this sees it far sooner than a comparison does. */
function areIdentical({ data: first }: ImageData, { data: second }: ImageData): boolean {
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

function blame(fault: Fault): Difference {
  return { message: describeFault(fault), line: fault.line };
}
