import { deliver, hears } from '../events/dispatch';
import { Event } from '../events/event';
import type { EventDispatcher } from '../events/event-dispatcher';

interface Member {
  readonly object: EventDispatcher;
  readonly rank: number;
  isListed: boolean;
}

/** Those that hear an event such as `enterFrame`, on the stage or off it, in the order of their first asking. */
export class Audience {
  private listed: Member[] = [];
  private readonly members = new WeakMap<EventDispatcher, Member>();
  private nextRank = 0;

  constructor(private readonly type: string) {}

  add(object: EventDispatcher): void {
    const member = this.members.get(object) ?? { object, rank: this.nextRank++, isListed: false };
    if (member.isListed) return;
    member.isListed = true;
    this.members.set(object, member);
    const index = this.listed.findLastIndex(({ rank }) => rank < member.rank) + 1;
    this.listed.splice(index, 0, member);
  }

  /** One that first asks meanwhile waits for the next time. */
  broadcast(): void {
    const { type, nextRank } = this;
    let hasLeavers = false;
    for (let at = 0, member; (member = this.listed[at]) && member.rank < nextRank; at++) {
      if (hears(member.object, type)) deliver(member.object, new Event(type));
      else hasLeavers = true;
      if (this.listed[at] === member) continue;
      const { rank } = member;
      at = this.listed.findLastIndex((other) => other.rank <= rank);
    }
    if (hasLeavers)
      this.listed = this.listed.filter((one) => (one.isListed = hears(one.object, type)));
  }
}
