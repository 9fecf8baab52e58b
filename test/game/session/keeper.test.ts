// The keeper against a model of what a player may expect, over random sequences of their actions.
import fc from 'fast-check';
import { Keeper } from '../../../src/game/session/keeper';
import { decodeMatch, encodeMatch } from '../../../src/game/session/link';
import { positionOf, resultOfMatch, withTurn } from '../../../src/game/session/match';
import { readCellName } from '../../../src/game/solver/notation';
import { PUZZLES } from '../../../src/game/solver/puzzles';
import { CELL_COUNT, cellAt, cellName } from '../../../src/rules/board';
import { rollFor, seededRandom } from '../../../src/rules/dice';
import { whyUnplayable } from '../../../src/rules/game';
import { SEED, winningCells } from '../../support/play-page';

const puzzles = PUZZLES.slice(0, 2).map(({ id, position }) => ({ id, position }));
const emptyMatch = (seed, puzzle?, swf = 6) => ({ swf, seed, puzzle, turns: [], at: 0 });
const isOver = (match) => resultOfMatch(match) !== 'playing';
const namesOf = (turns) => turns.map(({ place }) => `${cellName(place)} `).join('');
const problemOf = (match) => match.puzzle?.id ?? match.seed;
const onBoard = (match) => `${problemOf(match)}: ${namesOf(match.turns.slice(0, match.at))}`;

// Whatever its seed, every game here meets the same rolls, so that one line of stones wins it.
const turnOn = (match, place) => ({ place, roll: rollFor(SEED, match.at + 1) });
const laying = (match, place) => withTurn(match, turnOn(match, place));
const isFree = (match, cell) => !whyUnplayable(positionOf(match), cell);
const CELLS = Array.from({ length: CELL_COUNT }, (_, index) => cellAt(index));

function solutionOf(puzzle) {
  const start = emptyMatch(0, puzzle);
  const [x, y] = puzzle.position.beetle;
  const near = CELLS.filter((cell) => Math.abs(cell[0] - x) + Math.abs(cell[1] - y) <= 2);
  return near
    .flatMap((first) => near.map((second) => [first, second]))
    .find(([first, second]) => {
      const half = isFree(start, first) && laying(start, first);
      return half && isFree(half, second) && resultOfMatch(laying(half, second)) === 'success';
    })!;
}
const WINNING = new Map([
  [undefined, winningCells().map(readCellName)],
  ...puzzles.map((puzzle) => [puzzle.id, solutionOf(puzzle)]),
]);

/** Style 0 plays to win. The others waste stones, each along a row of its own. */
function nextCell(match, style) {
  const good = style === 0 ? WINNING.get(match.puzzle?.id)![match.at] : undefined;
  return [...(good ? [good] : []), ...CELLS.slice(15 * style)].find((cell) => isFree(match, cell));
}

function playedOn(match, style, stones) {
  for (let n = 0; n < stones && !isOver(match); n++) match = laying(match, nextCell(match, style));
  return match;
}

/** The part of the progress that the player is shown. */
const recordOf = ({ keeper }) => ({ ...keeper.progress, counted: [], helped: [] });

function memoryStore(items = new Map()) {
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

/** A browser tab, which outlives the pages that are loaded in it. */
class Tab {
  keeper!: Keeper;
  private readonly store = memoryStore();
  private address;

  constructor(private readonly shared) {
    this.go({ swf: 6 });
  }

  get match() {
    return this.keeper.attempt.match;
  }

  get hasFixedDice() {
    return this.address.seed !== undefined;
  }

  go(address, isReload = false) {
    this.address = address;
    this.keeper = new Keeper({
      swf: address.swf,
      seed: address.seed,
      sharedStore: () => this.shared,
      tabStore: () => this.store,
      onFault: (fault) => {
        throw new Error(fault);
      },
      onRecovery: () => undefined,
      onSave: () => (this.address = { ...this.address, link: undefined }),
      reloadAs: (swf) => this.go({ swf }),
    });
    const seeded = isReload ? 'own' : 'nothing';
    this.keeper.open(address.link ?? (this.hasFixedDice ? seeded : 'own or last'));
  }

  closeAndOpen() {
    this.store.items.clear();
    this.go({ swf: 6 });
  }

  reload() {
    this.go(this.address, true);
  }
}

/** The player: does things in tabs, and remembers what they are owed. */
class Player {
  private readonly shared = memoryStore();
  readonly tabs = [new Tab(this.shared), new Tab(this.shared)];
  readonly sharedLinks: object[] = [];
  /** Unfinished games, as their names and then their stones. */
  private owed = new Set<string>();
  private readonly names = new Map();
  private readonly endings = new Set();
  private readonly seenBoards = new Set<string>();
  private readonly helped = new Set();
  /** Where an old link of the player's own was opened, which may or may not be recognised. */
  private readonly perhapsHelped = new Set();

  /** A classic game is known by its dice, unless the address gives every game the same. */
  private lineOf({ id, match }, tab?) {
    const isByDice = !match.puzzle && !tab?.hasFixedDice;
    if (!this.names.has(id)) this.names.set(id, isByDice ? match.seed : `#${this.names.size}`);
    return `${this.names.get(id)} ${problemOf(match)} SWF ${match.swf}: ${namesOf(match.turns)}`;
  }

  /** For an action that may change the game in hand, but never for another. */
  private changing(tab, act) {
    const before = this.lineOf(tab.keeper.attempt, tab);
    act();
    this.owed = new Set([...this.owed].filter((line) => !before.startsWith(line)));
    this.seenBoards.add(onBoard(tab.match));
    if (tab.match.turns.length > 0) this.owe(tab);
  }

  private owe(tab) {
    if (!isOver(tab.match)) this.owed.add(this.lineOf(tab.keeper.attempt, tab));
  }

  /** Does an action, and holds the record to have changed only by the endings that it played. */
  act(tab, action) {
    const before = recordOf(tab);
    const allowed = action(tab) ?? [before];
    expect(allowed).toContainEqual(recordOf(tab));

    this.lineOf(tab.keeper.attempt, tab);
    const kept = new Tab(memoryStore(new Map(this.shared.items))).keeper;
    this.expectAllAmong([...kept.setAside, kept.attempt]);
  }

  private expectAllAmong(attempts) {
    const lines = attempts.map((attempt) => this.lineOf(attempt));
    expect([...this.owed].filter((line) => !lines.some((it) => it.startsWith(line)))).toEqual([]);
  }

  /** Every game is reached by the buttons alone, from a tab that is new. */
  tour() {
    const tab = new Tab(this.shared);
    const visited = [tab.keeper.attempt];
    for (let presses = tab.keeper.setAside.length; presses > 0; presses--) {
      if (tab.keeper.offersClassic) tab.keeper.playClassic();
      visited.push(tab.keeper.attempt);
    }
    for (const listed of tab.keeper.setAside.filter(({ match }) => match.puzzle)) {
      tab.keeper.takeUp(listed);
      visited.push(tab.keeper.attempt);
    }
    this.expectAllAmong(visited);
  }

  lay(tab, style, stones) {
    if (isOver(tab.match)) return undefined;
    const record = recordOf(tab);
    for (let n = 0; n < stones && !isOver(tab.match); n++) {
      this.changing(tab, () => tab.keeper.lay(turnOn(tab.match, nextCell(tab.match, style))));
    }
    return isOver(tab.match) ? this.recordsAfterEnding(tab, record) : undefined;
  }

  private recordsAfterEnding({ keeper, match }, record) {
    const problem = problemOf(match);
    const won = resultOfMatch(match) === 'success';
    const plus = (count) => ({ ...record, [count]: record[count] + 1 });
    const listing = (list) => ({ ...record, [list]: [...new Set([...record[list], problem])] });
    let [unaided, assisted] = [listing('solved'), listing('solvedWithHelp')];
    if (match.puzzle && !won) return [record];
    if (!match.puzzle) {
      const name = this.names.get(keeper.attempt.id);
      if (this.endings.has(`${name} true`) || this.endings.has(`${name} ${won}`)) return [record];
      this.endings.add(`${name} ${won}`).add(`${match.seed} ${won}`);
      const streak = won ? record.streak + 1 : 0;
      const bestStreak = Math.max(streak, record.bestStreak);
      unaided = { ...plus(won ? 'wins' : 'losses'), streak, bestStreak };
      assisted = plus(won ? 'assistedWins' : 'assistedLosses');
    }
    if (this.helped.has(problem)) return [assisted];
    return this.perhapsHelped.has(problem) ? [unaided, assisted] : [unaided];
  }

  undo(tab) {
    if (tab.match.at === 0) return;
    this.changing(tab, () => tab.keeper.rewindTo(tab.match.at - 1));
    if (!tab.match.puzzle) this.helped.add(tab.match.seed);
  }

  redo(tab) {
    if (tab.match.at < tab.match.turns.length) this.changing(tab, () => tab.keeper.redo());
  }

  hint(tab) {
    if (isOver(tab.match)) return;
    tab.keeper.markAssisted();
    this.helped.add(problemOf(tab.match));
  }

  replay(tab) {
    const { attempt } = tab.keeper;
    const clears = attempt.match.puzzle && !attempt.given;
    if (clears) this.changing(tab, () => tab.keeper.replay());
    else tab.keeper.replay();
    expect([tab.match.puzzle, tab.match.turns]).toEqual([attempt.match.puzzle, []]);
    if (clears && attempt.match.turns.length > 0) {
      const placeOf = (game) => `${this.lineOf(game)}at ${game.match.at}`;
      expect(tab.keeper.setAside.map(placeOf)).not.toContain(placeOf(attempt));
    }
  }

  puzzle(tab, puzzle) {
    if (tab.match.swf === 7) return this.openLink(tab, emptyMatch(0, puzzle));
    tab.keeper.playPuzzle(puzzle);
    expect(tab.match.puzzle).toEqual(puzzle);
    expect(tab.keeper.attempt.given ?? 0).toBe(0);
  }

  openLink(tab, match) {
    const link = decodeMatch(encodeMatch({ ...match, turns: match.turns.slice(0, match.at) }));
    const isInHand = onBoard(link) === onBoard(tab.match) && link.swf === tab.match.swf;
    const isSeen = this.seenBoards.has(onBoard(link));
    const isBare = link.at === 0;
    const areDicePlayed = [...this.seenBoards].some((it) => it.startsWith(`${link.seed}:`));
    if (!isBare && !isSeen && !isInHand) this.helped.add(problemOf(link));
    else if (isBare ? !link.puzzle && areDicePlayed : !isInHand) {
      this.perhapsHelped.add(problemOf(link));
    }
    tab.go({ swf: link.swf, link });
    if (!(isBare && link.puzzle)) expect(onBoard(tab.match)).toBe(onBoard(link));
    for (let at = 1; at <= link.at; at++) this.seenBoards.add(onBoard({ ...link, at }));
    this.owe(tab);
  }
}

const style = fc.constantFrom(0, 0, 1, 2);
const stones = fc.constantFrom(1, 1, 2, 9);
const puzzleIndex = fc.nat(puzzles.length - 1);

/** Each action: how often it comes, what it is given, and what it does. */
const ACTIONS = {
  lay: [8, [style, stones], (player, tab, ...how) => player.lay(tab, ...how)],
  undo: [2, [], (player, tab) => player.undo(tab)],
  redo: [2, [], (player, tab) => player.redo(tab)],
  hint: [1, [], (player, tab) => player.hint(tab)],
  replay: [3, [], (player, tab) => player.replay(tab)],
  puzzle: [3, [puzzleIndex], (player, tab, index) => player.puzzle(tab, puzzles[index])],
  classic: [2, [], (_, { keeper }) => void (keeper.offersClassic && keeper.playClassic())],
  takeUp: [
    1,
    [fc.nat(3)],
    (_, { keeper }, index) => {
      const listed = keeper.setAside.filter(({ match }) => match.puzzle)[index];
      if (listed) keeper.takeUp(listed);
    },
  ],
  reload: [2, [], (_, tab) => tab.reload()],
  newTab: [1, [], (_, tab) => tab.closeAndOpen()],
  address: [
    1,
    [fc.constantFrom(6, 7), fc.constantFrom(undefined, 5)],
    (_, tab, swf, seed) => tab.go({ swf, seed }),
  ],
  share: [1, [], (player, tab) => void player.sharedLinks.push(tab.match)],
  openOwnLink: [
    2,
    [fc.nat(2)],
    (player, tab, age) =>
      player.openLink(tab, [...player.sharedLinks, tab.match].at(-1 - age) ?? tab.match),
  ],
  openReply: [
    1,
    [style, stones],
    (player, tab, ...how) => player.openLink(tab, playedOn(tab.match, ...(how as [0, 0]))),
  ],
  openFriendsLink: [
    3,
    [fc.nat(puzzles.length + 1), fc.nat(1), style, fc.constantFrom(0, 1, 9)],
    (player, tab, index, seed, ...how) =>
      player.openLink(tab, playedOn(emptyMatch(seed, puzzles[index]), ...(how as [0, 0]))),
  ],
};

const steps = fc.array(
  fc.oneof(
    ...Object.entries(ACTIONS).map(([name, [weight, given]]) => ({
      weight,
      arbitrary: fc.tuple(fc.constantFrom(0, 0, 1), fc.constant(name), ...given),
    })),
  ),
  { maxLength: 40, size: 'max' },
);

afterEach(() => jest.restoreAllMocks());

test('no sequence of actions loses a game, or counts one twice or as the wrong kind', () => {
  const dice = jest.spyOn(Math, 'random');
  const property = fc.property(steps, (sequence) => {
    const random = seededRandom(1);
    dice.mockImplementation(() => random(2 ** 32) / 2 ** 32);
    const player = new Player();
    for (const [tab, name, ...given] of sequence) {
      player.act(player.tabs[tab], (it) => ACTIONS[name][2](player, it, ...given));
    }
    player.tour();
  });
  // A tab that another has overtaken opens the link to its own position.
  const overtaken = [
    [1, 'lay', 0, 1],
    [0, 'reload'],
    [0, 'lay', 0, 1],
    [1, 'openOwnLink', 0],
    [1, 'lay', 0, 9],
  ];
  // Two tabs leave one game with the same stones, but at different turns.
  const twice = [
    [0, 'openReply', 0, 1],
    [1, 'classic'],
    [0, 'lay', 2, 2],
    [1, 'lay', 2, 1],
    [0, 'undo'],
    [1, 'lay', 2, 1],
    [0, 'replay'],
    [0, 'lay', 0, 1],
    [0, 'classic'],
    [0, 'openFriendsLink', 0, 0, 0, 0],
  ];
  fc.assert(property, {
    seed: 1,
    examples: [[overtaken], [twice]],
    numRuns: Number(process.env.KEEPER_RUNS ?? 200),
  });
});

test('the shelf keeps the latest 50 games', () => {
  const { keeper } = new Tab(memoryStore());
  const seeds = Array.from({ length: 52 }, () => {
    keeper.replay();
    keeper.lay(turnOn(keeper.attempt.match, [0, 0]));
    return keeper.attempt.match.seed;
  });
  keeper.replay();
  expect(keeper.setAside.map(({ match }) => match.seed)).toEqual(seeds.slice(2));
});
