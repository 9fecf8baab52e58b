/** Plays a movie again and again, in search of the input that reaches most of it. */
import { seededRandom } from '../../rules/dice';
import type { Movie } from '../../runtime/timeline/movie';
import { RunawayError } from '../../runtime/timeline/queue';
import type { Input } from '../lockstep/lockstep';
import { choosePlays } from './choose-plays';
import { Explorer } from './explorer';
import type { Lesson } from './inclination';
import type { Find, Scout } from './scout';
import { type Mark, Take } from './take';
import { type Random, byWeight, oneOf } from './things';

/** Where the takes are played. */
export interface Studio {
  readonly scout: Scout;
  /** The movie from its start, with the scout among its features, and the same dice each time. */
  newTake(): Movie;
  /** Told before the movie is, which may then hang. */
  readonly onInput?: (input: Input) => void;
  /** A take has thrown a RunawayError, and is dropped. Gives whether to go on. Without this, it is thrown. */
  readonly onRunaway?: () => boolean;
  /** Told of each hundredth of the work. */
  readonly onProgress?: (share: number) => void;
}

export interface ExploreOptions {
  /** Asks for one play, of exactly so many frames. */
  readonly frames?: number;
  /** In all the plays together. */
  readonly mostFrames?: number;
  /** Of exploring, in the units of `Take.work`. */
  readonly work?: number;
}

const USUAL = { mostFrames: 8000, work: 30e6, workForAFrame: 25e3 };
/** So many takes in a row that reach no new code are enough. */
const BARREN_TAKES = 40;
/** A take ends after so many frames with nothing new, or after half as many as it began by repeating. */
const PATIENCE = 400;
/** Each barren take adds as much again, up to this many times, since a wave or a day may have to be sat out. */
const MOST_PATIENCE = 6;

/** A play may have this share of all the frames. */
const LONGEST = 0.6;
/** Past this share of the longest, there is no room to go on. */
const FULL = 0.9;

/** The soonest that any take has reached something. */
interface Lead {
  readonly take: Take;
  readonly mark: Mark;
}

/**
 * Gives plays that each start at frame 1, the best first. Each take repeats an earlier one up to some
 * find, and improvises from there. It stops when that finds no more, or when its work is spent.
 */
export function explore(studio: Studio, seed: number, options: ExploreOptions = {}): Input[][] {
  const { frames, mostFrames = USUAL.mostFrames } = options;
  const { work = frames === undefined ? USUAL.work : frames * USUAL.workForAFrame } = options;
  const search = new Search(
    studio,
    seededRandom(seed),
    frames ?? Math.ceil(mostFrames * LONGEST),
    frames !== undefined,
  );
  while (search.work < work && !search.isOver) {
    try {
      search.addTake(work);
    } catch (error) {
      if (!(error instanceof RunawayError && studio.onRunaway)) throw error;
      if (!studio.onRunaway()) break;
    }
  }
  if (search.takes.length === 0) return [];
  return frames === undefined ? choosePlays(search.takes, mostFrames) : [search.best.inputs];
}

class Search {
  readonly takes: Take[] = [];
  work = 0;
  private readonly leads = new Map<Find, Lead>();
  /** How many takes have reached each. */
  private readonly visits = new Map<Find, number>();
  private readonly lessons = new Map<string, Lesson>();
  private barren = 0;
  private percent = 0;

  constructor(
    private readonly studio: Studio,
    private readonly random: Random,
    private readonly longest: number,
    /** Only one take will be kept, so each plays to the end. */
    private readonly isSingle: boolean,
  ) {}

  get best(): Take {
    const sooner = (a: Take, b: Take): number => endOf(b).frame - endOf(a).frame;
    return this.takes.reduce((best, take) =>
      (take.worth - best.worth || sooner(take, best)) > 0 ? take : best,
    );
  }

  get isOver(): boolean {
    if (this.takes.length === 0) return false;
    const reached = this.best.finds.filter(({ find }) => find.isCode).length;
    return this.barren >= BARREN_TAKES || reached >= this.studio.scout.code.length;
  }

  addTake(budget: number): void {
    const { studio, longest, isSingle, leads } = this;
    const lead = this.chooseLead();
    const bestBefore = this.takes.length > 0 ? this.best.worth : 0;
    const movie = studio.newTake();
    const take = new Take(movie, studio.scout, studio.onInput);
    if (lead) {
      for (const input of lead.take.inputs.slice(0, lead.mark.at)) take.give(input);
      take.turns.push(...lead.take.turns.filter(({ at }) => at < lead.mark.at));
    }
    const explorer = new Explorer(movie, studio.scout, take, this.lessons, this.random);
    const patience = Math.max(PATIENCE * Math.min(1 + this.barren, MOST_PATIENCE), take.frame / 2);
    let [read, lastFind] = [take.finds.length, take.frame];
    const isWorthGoingOn = (): boolean =>
      take.frame - lastFind < patience && this.work + take.work + take.thought < budget;
    while (take.frame < longest && (isSingle || isWorthGoingOn())) {
      for (const input of explorer.turn()) {
        take.give(input);
        if (take.frame === longest) break;
      }
      // An intro may run no code for a long time, and is still worth sitting through.
      if (take.finds.slice(read).some(({ find }) => find.isCode || !leads.has(find)))
        lastFind = take.frame;
      read = take.finds.length;
      this.tell((this.work + take.work + take.thought) / budget);
    }
    take.end();
    this.work += take.work + take.thought;
    const isNew = take.finds.some(({ find }) => find.isCode && !leads.has(find));
    this.barren = (isSingle ? take.worth >= bestBefore + 1 : isNew) ? 0 : this.barren + 1;
    this.keep(take, lead?.mark.at ?? 0);
  }

  private tell(share: number): void {
    const percent = Math.min(Math.floor(100 * share), 100);
    if (percent > this.percent) this.studio.onProgress?.(percent / 100);
    this.percent = percent;
  }

  private keep(take: Take, repeated: number): void {
    this.takes.push(take);
    for (const { find, mark } of take.finds) {
      if (mark.frame < (this.leads.get(find)?.mark.frame ?? Infinity))
        this.leads.set(find, { take, mark });
      if (mark.at >= repeated) this.visits.set(find, (this.visits.get(find) ?? 0) + 1);
    }
  }

  /** Where to go on from: the start, a point of the best take, or something that few takes have reached. */
  private chooseLead(): Lead | undefined {
    const { random, takes, leads, visits } = this;
    if (takes.length < 3 && !this.isSingle) return undefined;
    if (takes.length === 0 || random(10) === 0) return undefined;
    if (this.isSingle || random(3) === 0) {
      const { best } = this;
      const end = endOf(best);
      const turns = best.turns.filter(({ at }) => at < end.at);
      const hasRoom = end.frame < this.longest * FULL;
      return {
        take: best,
        mark: (hasRoom && random(2) === 0 ? undefined : oneOf(turns, random)) ?? end,
      };
    }
    const promise = ([find, { mark }]: [Find, Lead]): number =>
      mark.frame > this.longest * FULL
        ? 0
        : find.worth / (visits.get(find) ?? 1) ** 2 / Math.sqrt(mark.frame + PATIENCE);
    return byWeight([...leads], promise, random)?.[1];
  }
}

/** Where a take reached new code for the last time. */
function endOf({ finds }: Take): Mark {
  return finds.findLast(({ find }) => find.isCode)?.mark ?? { at: 0, frame: 1 };
}
