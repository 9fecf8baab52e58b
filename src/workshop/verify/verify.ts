/** Plays a SWF and its port through the same plays, and then goes back over what differed. */
import { withoutNetwork } from '../../swf/without-network';
import type { Input } from '../lockstep/lockstep';
import type { PortFrame } from '../lockstep/port/frame';
import type { ProjectFiles } from '../lockstep/port/messages';
import { type RuffleFrame, ScriptCutError } from '../lockstep/ruffle/frame';
import type { ServedFiles } from '../lockstep/served-files';
import { unseenPort } from '../lockstep/unseen-frame';
import { type Play, framesIn } from '../plays/input-file';
import { mergeSurveys } from '../plays/scout';
import { Acceptance, type Accepted } from './accepted';
import { type Comparison, EVERY_FRAME, type Looks, compare } from './comparison';
import { EndlessCutError, LiveOriginal } from './original';
import { type Difference, type Outcome, subjectOf } from './outcome';
import { Pair } from './pair';
import { probedCopyOf } from './probe/copy';
import { MAX_TRIALS, shrink } from './shrink';

export interface VerifyOptions {
  readonly seed: number;
  /** Asks the explorer for one play of so many frames, counting frame 1. */
  readonly frames?: number;
  /** Played in place of what the explorer would choose. */
  readonly plays?: readonly (readonly Input[])[];
  readonly shrinks: boolean;
  readonly accepted?: readonly Accepted[];
  /** For a port that was written by hand, whose variables are its own: traces and pictures must agree. */
  readonly isByHand?: boolean;
  /** The files that the original loads. */
  readonly beside?: ServedFiles;
  /** How long the port may take over one step. */
  readonly maxSeconds?: number;
}

export type Stage = 'exploring' | 'playing' | 'shrinking';

export type OnProgress = (stage: Stage, done: number, total: number) => Promise<void>;

/** Work is counted and not timed, so that a seed gives one result. */
export const BUDGET = {
  /** In the explorer's own units. */
  exploring: 14e6,
  /** The frames of all the plays that are compared, unless the user has chosen. */
  frames: 6000,
  leastFrames: 120,
  /** Each loads the SWF again. The explorer gives the best first. */
  plays: 8,
  /** A run of up to this many frames has every picture compared. */
  framesAllSeen: 300,
  pictures: 60,
  /** The values that are read from the original, where a look costs as much as `look` of them. */
  values: 600_000,
  look: 500,
  /** The frames over which the probe is checked, where nothing differs. */
  checkedFrames: 600,
  /** The frames of all trials of a shorter input, where loading costs a frame for each kilobyte. */
  shrinking: 6000,
};
const LONGEST_STRIDE = 100;
const MOST_FOLLOWED_UP = 3;

/** Throws a PortError if the project does not load, and what a RuffleFrame throws if the SWF does not. */
export async function verify(
  ruffle: RuffleFrame,
  swf: Uint8Array,
  files: ProjectFiles,
  options: VerifyOptions,
  onProgress: OnProgress,
): Promise<Outcome> {
  const { seed, frames, maxSeconds, beside, accepted = [], isByHand } = options;
  async function withPort<Result>(work: (pair: Pair) => Promise<Result>): Promise<Result> {
    const pair = new Pair(ruffle, unseenPort(maxSeconds), beside);
    pair.port.cuts = accepted.flatMap(({ cut }) => (cut ? [cut] : []));
    try {
      await pair.loadPort(swf, files, seed);
      return await work(pair);
    } finally {
      pair.port.dispose();
    }
  }
  const onShare = (share: number): void =>
    void onProgress('exploring', Math.floor(100 * share), 100);
  const work = frames === undefined ? BUDGET.exploring : undefined;
  const explored = (): Promise<Input[][]> =>
    withPort(({ port }) => port.explore({ frames, mostFrames: BUDGET.frames, work }, onShare));
  const found = options.plays ?? (await explored()).slice(0, BUDGET.plays);
  const plays = (options.plays ?? frames) === undefined ? lengthened(found) : found;

  return withPort((pair) => {
    pair.prepareRuffle(swf, files);
    ruffle.drawsWhenAsked = true;
    const acceptance = new Acceptance(accepted);
    const local = withoutNetwork(swf);
    const original = new LiveOriginal(
      ruffle,
      local,
      isByHand ? undefined : probedCopyOf(local),
      acceptance,
    );
    const run = new Verification(original, pair.port, acceptance, options, onProgress);
    return run.of(
      plays.map((inputs) => ({ seed, inputs })),
      swf.length / 1000,
    );
  });
}

/** A simulation has run all its code by frame 2, and shows only later what that code does. */
function lengthened(plays: readonly (readonly Input[])[]): readonly (readonly Input[])[] {
  const lacking = plays.reduce((left, inputs) => left - framesIn(inputs), BUDGET.leastFrames);
  const ticks = Array.from({ length: Math.max(0, lacking) }, (): Input => 'tick');
  return plays.map((inputs, at) => (at === 0 ? [...inputs, ...ticks] : inputs));
}

class Verification {
  private readonly unchecked = new Set<string>();
  private isPortFresh = true;

  constructor(
    private readonly original: LiveOriginal,
    private readonly port: PortFrame,
    private readonly acceptance: Acceptance,
    private readonly options: VerifyOptions,
    private readonly onProgress: OnProgress,
  ) {}

  async of(plays: readonly Play[], kilobytes: number): Promise<Outcome> {
    const { original, options, unchecked } = this;
    if (!original.probed) unchecked.add(UNCHECKED.noProbe);
    else if (original.probed.isActionScript3) unchecked.add(UNCHECKED.actionScript3);
    else if (!original.probed.marksKeyframes) unchecked.add(UNCHECKED.keyframes);
    let found = await this.compareAll(plays);
    if (!found) {
      original.probed = undefined;
      unchecked.clear();
      unchecked.add(UNCHECKED.probeChanges);
      found = (await this.compareAll(plays)) ?? [];
    }

    const all = found.flatMap(({ differences }) => differences);
    const [first, ...others] = distinct([
      ...all.filter(({ drawn }) => !drawn),
      ...all.filter(({ drawn }) => drawn),
    ]);
    const shorter = first && options.shrinks ? await this.shrunk(first, kilobytes) : first;
    const frames = found.reduce((sum, { play }) => sum + framesIn(play.inputs), 0);
    const left = plays.reduce((sum, { inputs }) => sum + framesIn(inputs), -frames);
    if (left > 0) unchecked.add(`${left} frames of play that came after a play was stopped.`);
    if (
      original.probed &&
      found.some(({ wasRead, differences }) => !wasRead && !differences.some(({ stop }) => stop))
    )
      unchecked.add(UNCHECKED.silent);
    return {
      frames,
      plays,
      isUnprobed: !original.probed,
      survey: mergeSurveys(found.map(({ survey }) => survey)),
      fault: found.find(({ fault }) => fault !== undefined)?.fault,
      differences: shorter ? [shorter, ...others] : [],
      accepted: (options.accepted ?? []).map((entry) => ({
        ...entry,
        isMet: this.acceptance.met.has(entry),
      })),
      unchecked: [...unchecked],
    };
  }

  /** Gives nothing if the probe turns out to change the movie. */
  private async compareAll(plays: readonly Play[]): Promise<Comparison[] | undefined> {
    const { original, options, unchecked } = this;
    const total = plays.reduce((sum, { inputs }) => sum + framesIn(inputs), 0);
    const found: Comparison[] = [];
    const [listed, told, subjects] = [new Set<string>(), new Set<string>(), new Set<string>()];
    let done = 0;
    for (const play of plays) {
      const before = done;
      done += framesIn(play.inputs);
      const onFrame = (frame: number): Promise<void> =>
        this.onProgress('playing', before + frame, total);
      const looks = options.isByHand ? EVERY_FRAME : { ...sparseLooks(total), listed, told };
      let comparison: Comparison;
      try {
        comparison = await this.compare(play, { ...looks, onFrame });
      } catch (error) {
        if (error instanceof EndlessCutError) unchecked.add(UNCHECKED.endlessCut);
        else if (error instanceof ScriptCutError && found.length > 0)
          unchecked.add(`A play that Ruffle could not finish. ${error.message}`);
        else throw error;
        continue;
      }
      const behaviour = comparison.differences.find(({ drawn }) => !drawn);
      if (this.port.isDead) return [...found, comparison];
      if (behaviour && !subjects.has(subjectOf(behaviour)) && subjects.size < MOST_FOLLOWED_UP) {
        subjects.add(subjectOf(behaviour));
        const exact = await this.atTrueFrame(behaviour);
        if (original.probed && !(await original.playsAsUnchanged())) return undefined;
        found.push({
          ...comparison,
          differences: comparison.differences.map((one) => (one === behaviour ? exact : one)),
        });
      } else {
        const isChecked = found.length === 0 && original.probed;
        if (isChecked && !(await original.playsAsUnchanged(BUDGET.checkedFrames))) return undefined;
        found.push(comparison);
      }
    }
    return found;
  }

  /** Plays up to the last frame that was seen to agree, and from there looks at every frame. */
  private async atTrueFrame(difference: Difference): Promise<Difference> {
    const { play, agreed, drawn } = difference;
    if (agreed === framesIn(play.inputs) - 1) return difference;
    const next = (frame: number): number => Math.max(frame, agreed) + 1;
    const looks = { behaviour: next, picture: drawn ? next : () => Infinity };
    const again = await this.findAgain(difference, play.inputs, looks);
    return again ? { ...again, agreed: Math.max(agreed, again.agreed) } : difference;
  }

  private async shrunk(found: Difference, kilobytes: number): Promise<Difference> {
    const difference = found.stop === undefined ? await this.atTrueFrame(found) : found;
    const { inputs } = difference.play;
    const trials = Math.min(
      MAX_TRIALS,
      Math.floor(BUDGET.shrinking / (framesIn(inputs) + kilobytes)),
    );
    if (difference.stop !== undefined || trials === 0) return difference;
    const atTheEnd = { behaviour: () => Infinity, picture: () => Infinity };
    let [shortest, tried] = [difference, 0];
    await shrink(
      inputs,
      async (fewer) => {
        await this.onProgress('shrinking', ++tried, trials);
        const again = await this.findAgain(difference, fewer, atTheEnd);
        if (!again || subjectOf(again) !== subjectOf(difference)) return false;
        shortest = again;
        return true;
      },
      trials,
    );
    return this.atTrueFrame(shortest);
  }

  /** The same symbol's difference in drawing, or else any in behaviour. */
  private async findAgain(
    { play, drawn }: Difference,
    inputs: readonly Input[],
    looks: Looks,
  ): Promise<Difference | undefined> {
    if (this.port.isDead) return undefined;
    const { differences } = await this.compare(
      { ...play, inputs },
      { ...looks, listed: new Set() },
    );
    return differences.find((one) => one.stop === undefined && one.drawn?.symbol === drawn?.symbol);
  }

  private async compare(play: Play, looks: Looks): Promise<Comparison> {
    const { original, port, acceptance } = this;
    await Promise.all([this.isPortFresh || port.restart(), original.start(play.seed)]);
    this.isPortFresh = false;
    return compare({ original, port, acceptance }, play, looks);
  }
}

const UNCHECKED = {
  noProbe: 'Clips, variables and sounds: no probe could be added to the SWF.',
  actionScript3: 'Statics and sounds, which cannot be read from ActionScript 3.',
  probeChanges:
    'Clips, variables and sounds: the SWF plays otherwise with the probe that reads them.',
  silent: 'Clips, variables and sounds in some frames, where the probe gave no answer.',
  keyframes: 'Sounds on keyframes, since the SWF is protected.',
  endlessCut: 'A play in which the original never left the frames that are accepted as cut.',
};

/** Spreads the budget evenly over so many frames. */
function sparseLooks(total: number): Looks {
  const pictureStride = total <= BUDGET.framesAllSeen ? 1 : Math.ceil(total / BUDGET.pictures);
  return {
    behaviour: (frame, facts) =>
      frame +
      (frame === 0
        ? 1
        : Math.min(LONGEST_STRIDE, Math.ceil((total * (facts + BUDGET.look)) / BUDGET.values))),
    picture: (frame) => frame + pictureStride,
  };
}

function distinct(differences: readonly Difference[]): Difference[] {
  const subjects = differences.map(subjectOf);
  return differences.filter((one, at) => subjects.indexOf(subjectOf(one)) === at);
}
