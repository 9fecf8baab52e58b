/** Guesses where a button leads, as a person would: by its words. Its names and its scripts help. */
import { isField } from '../../runtime/features/text/focus';
import type { Instance } from '../../runtime/timeline/instance';
import type { Scout } from './scout';

/** Past an intro, on into the movie, out of a game under way, or to another site. */
export type Sign = 'skip' | 'on' | 'out' | 'link';

/** The first that fits is taken, so "play more games" is a link. */
const SIGNS: readonly (readonly [Sign, RegExp])[] = [
  ['link', /\b(more ?games|www|https?|get url|sponsor|download)\b/],
  ['skip', /\bskip/],
  [
    'out',
    /\b(quit|exit|menu|home|reset|restart|pause|back|prev(ious)?|cancel|decline|give up|sell|end game|start over|clear)\b/,
  ],
  [
    'on',
    /\b((re)?play|start|begin|continue|resume|next|enter|go|ok(ay)?|done|accept|yes|new game|again)\b/,
  ],
];

export function signOf(button: Instance, scout: Scout): Sign | undefined {
  const scripts = Object.values(button.placement.on ?? {});
  const code = scripts.map((script) => scout.openingOf(script ?? '')).join(' ');
  const clues = [
    textIn(button),
    `${button._name} ${button.symbol.name}`,
    // The labels that it goes to, and the page that it opens.
    code.match(/getURL|'[^']*'/g)?.join(' ') ?? '',
  ];
  for (const clue of clues.map(wordsIn)) {
    const [sign] = SIGNS.find(([, pattern]) => pattern.test(clue)) ?? [];
    if (sign) return sign;
  }
  return undefined;
}

function textIn(instance: Instance): string {
  const { symbol } = instance;
  if (isField(instance)) return instance.text;
  if (symbol.kind === 'staticText') return symbol.runs.map(({ text }) => text).join(' ');
  const own = instance.art.flatMap((item) => (item.kind === 'text' ? item.text : []));
  return [...own, ...instance.children.map(textIn)].join(' ');
}

/** `btnPlay_2` gives `btn play`. */
function wordsIn(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/(btn|button)|[^a-z]+/g, ' ');
}
