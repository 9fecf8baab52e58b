import { type Cell, cellIndex } from '../../rules/board';
import { DIE_FACES, MAX_SEED } from '../../rules/dice';
import { type Match, isLegal } from './match';

// The format is in docs/playing.md. Links that people have shared must open for ever.
const VERSION = 1;
const MAX_LENGTH = 1000;
const FIELDS = new RegExp(
  '^(?<swf>[67])\\.(?<seed>\\d{1,10})\\.(?<turns>(?:[\\da-e]{3}){0,9})' +
    '(?:\\.(?<id>[a-z\\d-]{1,40})\\.(?<step>\\d)(?<cells>(?:[\\da-e]{2})+))?$',
);

/** Its message is for the player, and never quotes the link. */
export class LinkError extends Error {
  override name = 'LinkError';
}

/** A match, with all of its turns, as text that is safe in an address. */
export function encodeMatch({ swf, seed, turns, puzzle }: Match): string {
  const hex = (numbers: readonly number[]): string => numbers.map((n) => n.toString(16)).join('');
  const fields = [VERSION, swf, seed, hex(turns.flatMap(({ place, roll }) => [...place, roll]))];
  if (puzzle) {
    const { step, beetle, stones } = puzzle.position;
    fields.push(puzzle.id, hex([step, ...beetle, ...stones.flat()]));
  }
  const body = fields.join('.');
  return `${body}.${checksum(body)}`;
}

/** Chat programs take what follows a link, a full stop or a bracket say, to be part of it. */
export function withoutTrailing(code: string): string {
  return /^[\w.-]*[a-z\d]/.exec(code)?.[0] ?? '';
}

/** The match after its last turn. Throws a LinkError. */
export function decodeMatch(code: string): Match {
  const damaged = new LinkError('This game link is cut off or has been changed.');
  const [, version, fields, check] = /^(\d+)\.(.*)\.(\w+)$/.exec(code.slice(0, MAX_LENGTH)) ?? [];
  if (Number(version) > VERSION) {
    throw new LinkError(
      'This game link is from a newer version of Nine Stones, or has been changed.',
    );
  }
  const parts = check === checksum(`${VERSION}.${fields}`) && FIELDS.exec(fields ?? '')?.groups;
  if (!parts || version !== `${VERSION}` || code.length > MAX_LENGTH) throw damaged;

  const turns = digitGroups(parts.turns, 3).map(([x = 0, y = 0, roll = 0]) => {
    return { place: [x, y] as Cell, roll };
  });
  let match: Match = {
    swf: parts.swf === '7' ? 7 : 6,
    seed: Number(parts.seed),
    turns,
    at: turns.length,
  };
  if (parts.id) {
    // Each digit is on the board, but no cell may be taken twice.
    const cells = digitGroups(parts.cells, 2).map(([x = 0, y = 0]): Cell => [x, y]);
    const [beetle, ...stones] = cells;
    if (!beetle || new Set(cells.map(cellIndex)).size < cells.length) throw damaged;
    const position = { beetle, stones, step: Number(parts.step) };
    match = { ...match, puzzle: { id: parts.id, position } };
  }
  const isInRange = match.seed <= MAX_SEED && turns.every(({ roll }) => roll < DIE_FACES);
  if (!isInRange || !isLegal(match) || (match.puzzle && match.swf !== 6)) throw damaged;
  return match;
}

function digitGroups(hex = '', size: number): number[][] {
  const groups = hex.match(new RegExp(`.{${size}}`, 'g')) ?? [];
  return groups.map((group) => [...group].map((digit) => parseInt(digit, 16)));
}

/** 32-bit FNV-1a. It catches slips, not forgers: a forged link is only some other legal game. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
