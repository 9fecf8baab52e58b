/**
 * The solver under the inference. A cell holds all that an expression or a variable may ever be, and
 * only grows. Cells flow into one another, and react to what arrives, until nothing changes.
 */
import { CLIP, ENUMERATED, type Kind, OBJECT, STRING } from './kinds';
import { ANY_TEXT, DIGITS, EVERY_NAME, type Pattern } from './patterns';
import type { Thing } from './things';

/** How much a cell tells apart, and how much work may be spent. */
export interface Precision {
  readonly things: number;
  readonly texts: number;
  readonly work: number;
}

/** The inference would take too long at this precision. */
export class TooMuchWork extends Error {}

const NONE: never[] = [];

export class Solver {
  readonly cells: Cell[] = [];
  work = 0;
  private tasks: (Cell | (() => void))[] = [];

  /** `loseTrack` gives what stands for a thing in a cell that has too many. */
  constructor(
    readonly precision: Precision,
    readonly loseTrack: (thing: Thing) => Thing,
  ) {}

  spend(work: number): void {
    if ((this.work += work) > this.precision.work) throw new TooMuchWork();
  }

  cell(kinds: Kind = 0): Cell {
    const cell = new Cell(this);
    this.cells.push(cell);
    this.spend(8);
    return cell.add(kinds);
  }

  later(task: Cell | (() => void)): void {
    this.tasks.push(task);
  }

  solve(): void {
    while (this.tasks.length > 0) {
      const { tasks } = this;
      this.tasks = [];
      for (const task of tasks) {
        if (task instanceof Cell) task.send();
        else task();
      }
    }
  }
}

export class Cell {
  kinds: Kind = 0;
  things: Thing[] = NONE;
  texts: Pattern[] = NONE;
  /** It tells any number of functions apart, so that a call by name finds each as itself. */
  keepsFunctions = false;

  private targets: Cell[] = NONE;
  private kindReactions: ((kinds: Kind) => void)[] = NONE;
  private thingReactions: ((thing: Thing) => void)[] = NONE;
  private textReactions: ((text: Pattern) => void)[] = NONE;
  private sentKinds: Kind = 0;
  private sentThings = 0;
  private sentTexts = 0;
  /** The kinds of the wild things among its things. */
  private wilds: Kind = 0;
  private isWaiting = false;

  constructor(private readonly solver: Solver) {}

  add(kinds: Kind): this {
    if ((kinds & ~this.kinds) === 0) return this;
    this.kinds |= kinds;
    return this.wake();
  }

  addThing(thing: Thing): this {
    if (this.things.includes(thing)) return this;
    const isCovered = (this.wilds & (thing.kind === CLIP ? CLIP : OBJECT)) !== 0;
    // A class may have many subclasses, and they are worth telling apart.
    const room = this.solver.precision.things * (thing.shape && thing.sort === 'instance' ? 4 : 1);
    const isKept = thing.isNeverLost || (this.keepsFunctions && thing.sort === 'function');
    if (thing.sort === 'wild') this.wilds |= thing.kind || OBJECT;
    else if (!isKept && (isCovered || this.things.length >= room))
      return this.add(thing.kind).addThing(this.solver.loseTrack(thing));
    this.things = pushed(this.things, thing);
    this.kinds |= thing.kind;
    return this.wake();
  }

  addText(text: Pattern, kinds: Kind = STRING): this {
    this.add(kinds);
    // A blind name is followed to all that the movie's own strings spell.
    if (!(this.kinds & ENUMERATED) && text !== DIGITS && this.texts.includes(ANY_TEXT)) return this;
    const overflow = this.kinds & ENUMERATED ? EVERY_NAME : ANY_TEXT;
    const kept =
      this.texts.length < this.solver.precision.texts || text === ANY_TEXT ? text : overflow;
    if (this.texts.includes(text) || this.texts.includes(kept)) return this;
    this.texts = pushed(this.texts, kept);
    return this.wake();
  }

  flowTo(target: Cell): void {
    if (target === this || this.targets.at(-1) === target) return;
    this.targets = pushed(this.targets, target);
    this.copyTo(target, 0, 0);
  }

  onKinds(react: (kinds: Kind) => void): void {
    this.kindReactions = pushed(this.kindReactions, react);
    if (this.sentKinds !== 0) react(this.sentKinds);
  }

  onThing(react: (thing: Thing) => void): void {
    this.thingReactions = pushed(this.thingReactions, react);
    for (const thing of this.things.slice(0, this.sentThings)) react(thing);
  }

  onText(react: (text: Pattern) => void): void {
    this.textReactions = pushed(this.textReactions, react);
    for (const text of this.texts.slice(0, this.sentTexts)) react(text);
  }

  /** Passes on what has arrived since the last time. */
  send(): void {
    const { kinds, sentKinds, sentThings, sentTexts } = this;
    const [things, texts] = [this.things.slice(sentThings), this.texts.slice(sentTexts)];
    // A reaction that is added meanwhile is told of these as it is added.
    const [forThings, forTexts] = [this.thingReactions.length, this.textReactions.length];
    this.isWaiting = false;
    this.sentKinds = kinds;
    this.sentThings += things.length;
    this.sentTexts += texts.length;
    for (const target of this.targets) this.copyTo(target, sentThings, sentTexts);
    if (kinds !== sentKinds) for (const react of this.kindReactions) react(kinds);
    for (const thing of things)
      for (let at = 0; at < forThings; at++) this.thingReactions[at]?.(thing);
    for (const text of texts) for (let at = 0; at < forTexts; at++) this.textReactions[at]?.(text);
  }

  private copyTo(target: Cell, firstThing: number, firstText: number): void {
    const { things, texts } = this;
    this.solver.spend(1 + things.length - firstThing + texts.length - firstText);
    target.add(this.kinds);
    // Last first, since what has overflowed covers the rest.
    for (let at = things.length - 1; at >= firstThing; at--) target.addThing(things[at] as Thing);
    for (let at = texts.length - 1; at >= firstText; at--) target.addText(texts[at] as Pattern, 0);
  }

  private wake(): this {
    if (!this.isWaiting) this.solver.later(this);
    this.isWaiting = true;
    return this;
  }
}

/** Most of a cell's lists stay empty, so they share one until then. */
function pushed<Item>(list: Item[], item: Item): Item[] {
  if (list === NONE) return [item];
  list.push(item);
  return list;
}
