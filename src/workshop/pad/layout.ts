/** Decides which of a title's keys go where on its touch pad. */
import type { KeyUse } from './key-uses';

type Key = KeyUse['key'];
type Directions = Partial<Record<'up' | 'left' | 'down' | 'right', Key>>;

export interface Layout {
  readonly left: readonly (Directions | Key)[];
  readonly right: readonly (Directions | Key)[];
  readonly more: readonly Key[];
  /** What it reads besides: keys that do what another does, cheats, and keys for typing. */
  readonly leftOff: readonly Key[];
}

/** What else is known of the title. */
export interface Hints {
  /** All its phrases, which may tell a player what to press. */
  readonly text: string;
  /** A phone brings up its own keyboard for these. */
  readonly hasInputFields: boolean;
}

const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };
const WASD = { up: 'w', left: 'a', down: 's', right: 'd' };
/** The keys that games mostly play by, the likeliest first. */
const ACTIONS: readonly Key[] = [
  ' ',
  'z',
  'x',
  'c',
  'Control',
  'Shift',
  'Enter',
  ...Object.values(ARROWS),
];
const MENU_KEYS: readonly Key[] = ['p', 'm', 'q', 'Escape'];
const EDITING: readonly Key[] = ['Enter', 'Backspace', 'Delete', 'Escape', 'Home', 'End', 'Insert'];
const MOST_BUTTONS = 4;

/** None if the title is not played by keys. */
export function layoutOf(uses: readonly KeyUse[], hints: Hints): Layout | undefined {
  const all = [...new Set(uses.map(({ key }) => key))];
  const isMentioned = (key: Key): boolean => mentions(hints.text, key);
  const rank = (key: Key): number =>
    ACTIONS.includes(key) ? ACTIONS.indexOf(key) : ACTIONS.length + (isMentioned(key) ? 0 : 1);
  const isOpen = (key: Key): boolean =>
    typeof key === 'string' &&
    (isMentioned(key) || uses.some((use) => use.key === key && !use.isSecret));
  const isTwin = (key: Key): boolean =>
    /^[A-Z]$/.test(String(key)) && all.includes(String(key).toLowerCase());
  const open = all
    .filter((key) => isOpen(key) && !isTwin(key))
    .sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  if (open.every((key) => hints.hasInputFields && EDITING.includes(key))) return undefined;

  const taken: Key[] = [];
  const isNeedless = (key: Key): boolean => taken.some((other) => standsFor(other, key, uses));
  const pads = [ARROWS, WASD].flatMap((set): Directions[] => {
    const ways = Object.entries(set).filter(([, key]) => open.includes(key));
    const own = ways.filter(([, key]) => !isNeedless(key)).map(([, key]) => key);
    const isPad =
      set === ARROWS ? own.length > 1 : own.length > 2 || (own.includes('a') && own.includes('d'));
    // A movie that reads most letters is being typed at.
    if (!isPad || (set === WASD && open.filter(isLetter).length > 20)) return [];
    taken.push(...ways.map(([, key]) => key));
    return [Object.fromEntries(ways)];
  });

  const rest: Key[] = [];
  for (const key of open) {
    if (isNeedless(key)) continue;
    taken.push(key);
    rest.push(key);
  }
  const isLikely = (key: Key): boolean =>
    !MENU_KEYS.includes(key) && (ACTIONS.includes(key) || isMentioned(key));
  const likely =
    pads.length === 0 && !rest.some(isLikely) && rest.length <= MOST_BUTTONS
      ? rest
      : rest.filter(isLikely);
  const buttons = likely.slice(0, pads.length > 1 ? MOST_BUTTONS / 2 : MOST_BUTTONS);
  const [first, second] = pads.toReversed();
  return {
    // A second set of directions is for the other hand, or for a second player.
    left: first ? [first] : [],
    right: [...(second ? [second] : []), ...buttons],
    more: rest.filter((key) => !buttons.includes(key)),
    leftOff: all.filter((key) => !taken.includes(key)).sort(),
  };
}

function isLetter(key: Key): boolean {
  return /^[a-z]$/i.test(String(key));
}

/** Whether one key does all that another is known to do. */
function standsFor(one: Key, other: Key, uses: readonly KeyUse[]): boolean {
  if (one === other) return true;
  const effectsOf = (key: Key): (string | undefined)[] =>
    uses.filter((use) => use.key === key).map(({ effect }) => effect);
  const [mine, theirs] = [effectsOf(one), effectsOf(other)];
  const known = theirs.filter((effect) => effect !== undefined);

  // Two of the usual directions may both start a game, and still differ in play.
  const unknown = (effects: typeof mine): number =>
    effects.filter((effect) => effect === undefined).length;
  if (known.length === 0) return false;
  return (
    known.every((effect) => mine.includes(effect)) &&
    unknown(theirs) <= unknown(mine) &&
    known.length >= unknown(theirs)
  );
}

/** As in `press R`, `the R key`, `"R"`, `[R]` or `R - reload`. */
function mentions(text: string, key: Key): boolean {
  if (!/^[a-z\d]$/i.test(String(key))) return false;
  const name = String(key).toUpperCase();
  const forms = [
    `([Pp]ress|PRESS|[Hh]it|HIT|[Hh]old|HOLD|[Kk]eys?|KEYS?) ${name}\\b`,
    `\\b${name} ([Kk]ey|KEY|to |TO |[-=:–] )`,
    `["'“‘[(<]${name}["'”’\\])>]`,
  ];
  return new RegExp(forms.join('|')).test(text);
}
