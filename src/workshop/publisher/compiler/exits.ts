import { Label } from './assembler';
import type { Compiler } from './compiler';
import { Op } from '../../../translator/avm1/opcodes';

/** A statement that `break` or `continue` can aim at, or that takes some work to leave. */
export interface Enclosure {
  readonly labels?: readonly string[];
  readonly breakTo?: Label;
  readonly continueTo?: Label;
  /** A loop or a switch: what a bare `break` leaves. */
  readonly takesBareBreak?: boolean;
  /** A for-in keeps the names yet to come on the stack, above a null. */
  readonly holdsNames?: boolean;
  /** No jump can leave a `with`. It goes to the end with a number, which picks one of `onward`. */
  readonly with?: { readonly end: Label; readonly onward: Exit[] };
}

export interface Exit {
  readonly kind: 'breakTo' | 'continueTo';
  readonly label: string | undefined;
}

export function within(out: Compiler, enclosure: Enclosure, write: () => void): void {
  out.enclosures.push(enclosure);
  write();
  out.enclosures.pop();
}

/** `break` or `continue`. The parser has checked that there is somewhere to go. */
export function leave(out: Compiler, exit: Exit): void {
  for (const enclosure of out.enclosures.toReversed()) {
    if (enclosure.with) {
      out.op(Op.Pop).push(enclosure.with.onward.push(exit)).jump(enclosure.with.end);
      return;
    }
    const isMeant = exit.label ? enclosure.labels?.includes(exit.label) : enclosure.takesBareBreak;
    const target = isMeant ? enclosure[exit.kind] : undefined;
    if (enclosure.holdsNames && !(target && exit.kind === 'continueTo')) dropNames(out, false);
    if (target) {
      out.jump(target);
      return;
    }
  }
  throw out.refusal('there is no such loop to leave');
}

/** Returns the top value. The caller shares the stack, so all else of ours must come off it. */
export function leaveFunction(out: Compiler): void {
  for (const enclosure of out.enclosures.toReversed()) {
    if (enclosure.with) out.op(Op.StackSwap, Op.Pop);
    if (enclosure.holdsNames) dropNames(out, true);
  }
  out.op(Op.Return);
}

function dropNames(out: Compiler, underTopValue: boolean): void {
  const again = new Label();
  out.mark(again);
  if (underTopValue) out.op(Op.StackSwap);
  out.push(null).op(Op.Equals2).jumpUnless(again);
}
