/** Flash's patterns are PCRE's. This writes what they have beyond JavaScript's in JavaScript's terms. */

/** An escape, a whole character class, the start of a special group, a comment's start, or a character. */
const PIECE = /\\[^]|\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|\(\?P[<=]\w+[>)]|\(\?#[^)]*\)|[^]/g;

const ANCHORS: Record<string, string> = {
  '\\A': '(?<![^])',
  '\\z': '(?![^])',
  '\\Z': '(?=\\n?(?![^]))',
};

const POSIX_CLASSES: Record<string, string> = {
  '[:alpha:]': 'A-Za-z',
  '[:digit:]': '0-9',
  '[:alnum:]': 'A-Za-z0-9',
  '[:upper:]': 'A-Z',
  '[:lower:]': 'a-z',
  '[:space:]': '\\s',
  '[:xdigit:]': '0-9A-Fa-f',
  '[:punct:]': '!-/:-@[-`{-~',
};

/** A pattern that cannot be read matches nothing, as in Flash. The result always searches from `lastIndex`. */
export function compile(source: string, flags: string): RegExp {
  const [leading = '', inline = ''] = /^\(\?([imsx]+)\)/.exec(source) ?? [];
  const all = flags + inline;
  let isInComment = false;
  const translated = source.slice(leading.length).replace(PIECE, (piece) => {
    if (all.includes('x')) {
      isInComment = piece === '#' || (isInComment && piece !== '\n');
      if (isInComment || /^\s$/.test(piece)) return '';
    }
    return translate(piece);
  });
  try {
    return new RegExp(translated, `g${[...'ims'].filter((flag) => all.includes(flag)).join('')}`);
  } catch {
    return /(?!)/g;
  }
}

function translate(piece: string): string {
  if (piece.startsWith('(?#')) return '';
  if (piece.startsWith('(?P<')) return `(?${piece.slice(3)}`;
  if (piece.startsWith('(?P=')) return `\\k<${piece.slice(4, -1)}>`;
  if (!piece.startsWith('[')) return ANCHORS[piece] ?? piece;
  return piece
    .replace(/^(\[\^?)\](?=[^])/, '$1\\]')
    .replace(/\[:\w+:\]/g, (name) => POSIX_CLASSES[name] ?? name);
}
