import { freshSeed } from '../../rules/dice';
import type { Turn } from '../../rules/game';
import type { SwfVersion } from '../../rules/move';
import { type Attempt, type Stored, attemptOf, isUnfinished, storedOf } from './attempt';
import { type Match, type Puzzle, continues, problemOf, resultOfMatch, withTurn } from './match';
import { type Progress, withEnding, withHelp } from './progress';
import { Saves, type SavesOptions } from './saves';

/** The oldest game falls off the shelf beyond this. */
const SHELF_CAPACITY = 50;

/** A link's game; this tab's own; that or else the last one played in any tab; or none. */
export type Wanted = Match | 'own' | 'own or last' | 'nothing';

type Place = 'latest' | 'oldest';

export interface KeeperOptions extends SavesOptions {
  readonly swf: SwfVersion;
  /** The dice of every game. Without it each game has its own. */
  readonly seed?: number;
  /** The game in hand has been saved, so a reload can resume it. */
  readonly onSave: () => void;
  /** A movie keeps its version for life, so a game of the other one needs the page loaded anew. */
  readonly reloadAs: (swf: SwfVersion) => void;
}

/**
 * The one owner of the player's games: the game in hand, the unfinished ones on the shelf, and the
 * record. Whatever the player does to a game is a method here, and is saved before it returns.
 */
export class Keeper {
  private inHand: Attempt;
  private readonly saves: Saves;

  constructor(private readonly options: KeeperOptions) {
    this.saves = new Saves(options);
    this.inHand = this.newAttempt();
  }

  get attempt(): Attempt {
    return this.inHand;
  }

  get progress(): Progress {
    return this.saves.progress.read();
  }

  /** The unfinished games other than the one in hand, the latest last. */
  get setAside(): Attempt[] {
    return without(this.saves.shelf.read(), this.inHand).map(attemptOf);
  }

  /** Whether `playClassic` would lead anywhere. */
  get offersClassic(): boolean {
    return Boolean(this.inHand.match.puzzle ?? this.lastClassic);
  }

  /** Takes up what the page was opened for, if there is such a game. */
  open(wanted: Wanted): void {
    // Read now, so that a fault is told before a game is played and not after.
    this.saves.progress.read();
    const { swf } = this.options;
    const [own, last] = [this.saves.own, this.saves.last].map((slots) => {
      const stored = slots[swf].read();
      return stored ? attemptOf(stored) : undefined;
    });
    const left = own ?? (last && isUnfinished(last) ? last : undefined);
    if (left) this.putAside(left);

    if (typeof wanted === 'object') {
      this.inHand = this.fromLink(wanted, [last ?? [], own ?? [], this.shelved].flat());
      // Not yet saved as this tab's own game, so that Back from the link returns to that.
      return this.putAside(this.inHand);
    }
    const resumed = { own, 'own or last': left, nothing: undefined }[wanted];
    if (!resumed) return;
    this.inHand = resumed;
    this.saves.own[swf].write(storedOf(resumed));
  }

  lay(turn: Turn): void {
    this.change({ match: withTurn(this.inHand.match, turn) });
    const laid = this.inHand;
    if (resultOfMatch(laid.match) === 'playing') return;
    this.saves.progress.update((progress) => withEnding(progress, laid));
  }

  /** Counts no ending: it was counted when it was played, or it is someone else's. */
  redo(): void {
    const { match } = this.inHand;
    this.change({ match: { ...match, at: match.at + 1 } });
  }

  rewindTo(at: number): void {
    this.change(rewound(this.inHand, { ...this.inHand.match, at }));
  }

  markAssisted(): void {
    this.change({ assisted: true });
  }

  /** Clears the player's own stones from a puzzle. Any other game is put aside for a new one. */
  replay(): void {
    const { match, given } = this.inHand;
    if (match.puzzle && !given) this.change({ match: { ...match, turns: [], at: 0 } });
    else this.takeUp(this.newAttempt(match.puzzle));
  }

  /** Goes back to the classic game last left. With none, it begins one. */
  playClassic(): void {
    const [leaving, waiting] = [this.inHand, this.lastClassic];
    // To the far end, so that going back again and again visits every game.
    this.takeUp(waiting ?? this.newAttempt(), leaving.match.puzzle ? 'latest' : 'oldest');
  }

  /** Begins a puzzle, or takes up the player's own stones where they were left. */
  playPuzzle(puzzle: Puzzle): void {
    this.takeUp(this.ownAttemptAt(puzzle.id) ?? this.newAttempt(puzzle));
  }

  /** Whether `playPuzzle` leads to this attempt. */
  isOwnLatest(attempt: Attempt): boolean {
    const latest = this.ownAttemptAt(problemOf(attempt.match));
    return latest !== undefined && isSame(latest, attempt);
  }

  /** Changes to another game, and puts the one in hand aside. */
  takeUp(attempt: Attempt, leavingPlace: Place = 'latest'): void {
    this.putAside(this.inHand, leavingPlace);
    this.shelve(attempt);
    this.save(attempt);
    if (attempt.match.swf === this.options.swf) this.inHand = attempt;
    else this.options.reloadAs(attempt.match.swf);
  }

  erase(): void {
    this.saves.erase();
  }

  private get shelved(): Attempt[] {
    return this.saves.shelf.read().map(attemptOf);
  }

  private get lastClassic(): Attempt | undefined {
    return this.setAside.findLast(({ match }) => !match.puzzle);
  }

  private ownAttemptAt(puzzleId: string): Attempt | undefined {
    return this.shelved.findLast(({ match, given }) => match.puzzle?.id === puzzleId && !given);
  }

  /** A game with dice of its own is named after them, so that any link to it is the same game. */
  private newAttempt(puzzle?: Puzzle): Attempt {
    const { swf, seed = freshSeed() } = this.options;
    const id = this.options.seed === undefined ? `${seed}` : `${seed}-${freshSeed()}`;
    return { id, assisted: false, match: { swf, seed, puzzle, turns: [], at: 0 } };
  }

  private fromLink(match: Match, played: readonly Attempt[]): Attempt {
    const given = match.turns.length;
    const id = `${match.puzzle ? freshSeed() : match.seed}`;
    const linked = { id, match, assisted: given > 0, given };
    if (match.puzzle && given === 0) return this.ownAttemptAt(match.puzzle.id) ?? linked;
    // A link to stones that have been laid here before tells nothing new: it is that game.
    const same = played.filter((attempt) => continues(attempt.match, match));
    const known = same.findLast((attempt) => attempt.match.at === given) ?? same.at(-1);
    if (!known) return this.noteHelp(linked);
    const shown = known.match.at === given ? known : rewound(known, match);
    return { ...shown, given: known.given ?? 0 };
  }

  private change(changes: Partial<Attempt>): void {
    const before = this.inHand;
    this.inHand = this.noteHelp({ ...before, ...changes });
    this.shelve(this.inHand, 'latest', before);
    this.save(this.inHand);
  }

  /** What has been shown cannot be unseen, so help outlasts the attempt. */
  private noteHelp(attempt: Attempt): Attempt {
    const problem = problemOf(attempt.match);
    if (attempt.assisted) this.saves.progress.update((now) => withHelp(now, problem));
    return attempt;
  }

  /** Shelves a game as it is left, unless another tab has taken it further meanwhile. */
  private putAside(attempt: Attempt, place: Place = 'latest'): void {
    if (!isUnfinished(attempt)) return;
    const same = this.shelved.filter(
      ({ id, match }) => id === attempt.id && continues(match, attempt.match),
    );
    const further = same.some((other) => isSame(other, attempt)) ? undefined : same.at(-1);
    this.shelve(further ?? attempt, place);
  }

  /** Takes off only what this tab had before: where two tabs part ways, both ways are kept. */
  private shelve(attempt: Attempt, place: Place = 'latest', before = attempt): void {
    const kept = isUnfinished(attempt) ? [storedOf(attempt)] : [];
    this.saves.shelf.update((entries) => {
      const others = without(without(entries, before), attempt);
      const all = place === 'latest' ? [...others, ...kept] : [...kept, ...others];
      return all.slice(-SHELF_CAPACITY);
    });
  }

  private save(attempt: Attempt): void {
    const { swf, turns } = attempt.match;
    const [own, last] = [this.saves.own[swf], this.saves.last[swf]];
    // An empty board pushes out the game that this tab gave up, but not another tab's.
    if (turns.length > 0 || last.read()?.id === own.read()?.id) last.write(storedOf(attempt));
    own.write(storedOf(attempt));
    if (swf === this.options.swf) this.options.onSave();
  }
}

/** Taking stones back shows the dice, so it is help. A puzzle has no dice to show. */
function rewound(attempt: Attempt, match: Match): Attempt {
  return { ...attempt, match, assisted: attempt.assisted || !match.puzzle };
}

function isSame(one: Attempt, other: Attempt): boolean {
  return without([storedOf(one)], other).length === 0;
}

function without(entries: readonly Stored[], attempt: Attempt): Stored[] {
  const { id, code, at } = storedOf(attempt);
  return entries.filter((entry) => entry.id !== id || entry.code !== code || entry.at !== at);
}
