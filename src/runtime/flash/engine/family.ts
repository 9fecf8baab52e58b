/** Joining and leaving a display list, and the events that tell of it. */
import type { Instance } from '../../timeline/instance';
import { familyOf } from '../../timeline/removal';
import { dispatch, isEverHeard } from '../events/dispatch';
import { Event } from '../events/event';
import { get, has, running, set } from '../language';
import type { ChildList } from './child-list';
import { peerAt } from './peer';

type Holder = Instance & { readonly list: ChildList };

export function tell(instance: Instance, type: string, bubbles = false): void {
  const peer = peerAt(instance);
  if (peer.isBuilt && isEverHeard(type)) dispatch(peer.object, new Event(type, bubbles));
}

function tellAll(instance: Instance, type: string): void {
  if (!isEverHeard(type)) return;
  tell(instance, type);
  for (const child of instance.children) tellAll(child, type);
}

export function announceArrival(child: Instance): void {
  tell(child, Event.ADDED, true);
  if (peerAt(child).isOnStage) tellAll(child, Event.ADDED_TO_STAGE);
}

export function announceLeaving(child: Instance): void {
  tell(child, Event.REMOVED, true);
  if (peerAt(child).isOnStage) tellAll(child, Event.REMOVED_FROM_STAGE);
}

/** A script puts a child at an index, from wherever it was. */
export function insert(holder: Holder, child: Instance, index: number): void {
  peerAt(child).isScripted = true;
  if (child.holder === holder) return holder.list.move(child, index);
  // A listener for its removal may have put it somewhere else again.
  if (child.holder) detach(child);
  child.holder?.list?.delete(child);
  adopt(holder, child);
  holder.list.insert(child, Math.min(index, holder.list.length));
  announceArrival(child);
}

export function adopt(holder: Instance, child: Instance): void {
  const peer = peerAt(child);
  if (child.removed) for (const member of familyOf(child)) member.removed = false;
  child.moveInto(holder);
  peer.engine.enlist(child);
  peer.engine.orphans.delete(child);
  peer.engine.wake(child, peer.hasWork);
}

export function detach(child: Instance): void {
  const [{ holder }, peer] = [child, peerAt(child)];
  announceLeaving(child);
  if (!holder || child.holder !== holder) return;
  holder.list?.delete(child);
  if (!peer.isScripted) clearField(holder, child);
  child.moveInto(undefined);
  peer.engine.left(peer);
}

/** A child that the timeline has named is a property of its holder. */
export function fillField(child: Instance): void {
  const { name } = child.placement;
  const holder = child.holder && peerAt(child.holder).known;
  if (name && holder) running.run(() => set(holder, name, peerAt(child).object));
}

function clearField(holder: Instance, { placement: { name } }: Instance): void {
  const { known } = peerAt(holder);
  if (!name || !known || !has(known, name)) return;
  running.run(() => (get(known, name) ?? null) !== null && set(known, name, null));
}
