/** Facts that hold whenever a script or a function starts, from those that hold wherever it is started. */
import { type Facts, UNREACHABLE } from './control-flow';

/** What holds at one moment, and what has been added since. Only `kept` of that is passed on. */
export interface Source {
  readonly from: Moment | undefined;
  readonly added?: Facts;
  readonly kept?: Facts;
  /** Facts that hold on arrival by this way, whatever held before. */
  readonly granted?: Facts;
}

export class Moment {
  facts: Facts = UNREACHABLE;
  /** One of these leads here. */
  readonly ways: Source[] = [];
  /** All of these have come before. */
  readonly past: Source[] = [];
  readonly followers: Moment[] = [];
}

export class FactGraph {
  private readonly moments = new Map<unknown, Moment>();

  at(key: unknown): Moment {
    const moment = this.moments.get(key) ?? new Moment();
    this.moments.set(key, moment);
    return moment;
  }

  leadsTo(source: Source, moment: Moment): void {
    moment.ways.push(source);
    source.from?.followers.push(moment);
  }

  precedes(source: Source, moment: Moment): void {
    moment.past.push(source);
    source.from?.followers.push(moment);
  }

  /** Starts from everything, and takes away until nothing changes. */
  solve(): void {
    const pending = new Set(this.moments.values());
    for (const moment of pending) {
      pending.delete(moment);
      let facts = UNREACHABLE;
      for (const way of moment.ways) facts &= factsFrom(way);
      for (const source of moment.past) facts |= factsFrom(source);
      if (facts === moment.facts) continue;
      moment.facts = facts;
      for (const follower of moment.followers) pending.add(follower);
    }
  }
}

function factsFrom({ from, added = 0n, kept = UNREACHABLE, granted = 0n }: Source): Facts {
  return (((from?.facts ?? 0n) | added) & kept) | granted;
}
