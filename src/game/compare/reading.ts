import { CELL_COUNT, cellAt, cellName } from '../../rules/board';

/** What a move leaves behind. A check fails if any of these differs. */
export const MOVE_FIELDS = [
  'dongArray',
  'long',
  'random calls',
  'dong',
  'win',
  'xxx',
  'yyy',
  'gui._x',
  'gui._y',
  'ti',
  'step',
  'playnow',
  'result frame',
  'sounds',
  'stones',
  'buttons',
] as const;

/** Playheads that a listing may move without changing the rules. Only the live table shows them. */
export const FRAME_FIELDS = ['_root frame', 'gui frame', 'mover frame'] as const;

/** In the order in which probe.as reads them. */
export const FIELDS = [...MOVE_FIELDS, ...FRAME_FIELDS] as const;

export type Field = (typeof FIELDS)[number];

/** What the names stand for, where they do not say. */
export const MEANINGS: Partial<Record<Field, string>> = {
  dongArray: 'ways out',
  long: 'their count',
  dong: 'way taken',
  win: 'trapped',
  xxx: 'column',
  yyy: 'row',
  'gui._x': 'beetle’s x',
  'gui._y': 'beetle’s y',
  ti: 'its button',
  step: 'stones spent',
  playnow: 'whose turn',
};

/**
 * One side's state, as text. `stones` has a 1 or a 0 for each cell, and `buttons` a letter of
 * BUTTON_STATES for each button, or nothing when the buttons were left out.
 */
export type Reading = Readonly<Record<Field, string>>;

export interface Readings {
  readonly port: Reading;
  readonly ruffle: Reading;
}

const BUTTON_STATES: Readonly<Record<string, string>> = { v: 'visible', h: 'hidden', g: 'gone' };
const MAX_NAMED = 3;

export function differingFields(
  { port, ruffle }: Readings,
  fields: readonly Field[] = MOVE_FIELDS,
): Field[] {
  return fields.filter((field) => port[field] !== ruffle[field]);
}

/** The port's value and Ruffle's, in a few words each. Of 225 cells, it names those that differ. */
export function describeField(field: Field, readings: Readings): [port: string, ruffle: string] {
  const [port, ruffle] = [readings.port[field], readings.ruffle[field]];
  const describe = (value: string): string => {
    if (value.length !== CELL_COUNT) return value || 'none';
    const differing = indicesWhere((index) => port[index] !== ruffle[index]);
    if (field === 'stones') return describeStones(value, differing);
    return field === 'buttons' ? describeButtons(value, differing) : value;
  };
  return [describe(port), describe(ruffle)];
}

/** Which values differ, and how, in sentences. */
export function describeDifferences(readings: Readings): string {
  const differing = differingFields(readings);
  const sentences = differing.slice(0, MAX_NAMED).map((field) => {
    const [port, ruffle] = describeField(field, readings);
    const name = MEANINGS[field] ? `${field} (${MEANINGS[field]})` : field;
    return `The value of ${name} is ${port} in the port, but ${ruffle} in the ActionScript.`;
  });
  const others = differing.slice(MAX_NAMED).join(', ');
  return [...sentences, ...(others ? [`The sides also differ in ${others}.`] : [])].join(' ');
}

function describeStones(stones: string, differing: readonly number[]): string {
  const word = (index: number): string => (stones[index] === '1' ? 'stone' : 'empty');
  if (differing.length === 0) return String(stones.split('1').length - 1);
  return listSome(differing, (index) => `${cellName(cellAt(index))} ${word(index)}`);
}

function describeButtons(buttons: string, differing: readonly number[]): string {
  const name = (index: number): string => `dian${index} ${BUTTON_STATES[buttons.charAt(index)]}`;
  if (differing.length > 0) return listSome(differing, name);
  const hidden = indicesWhere((index) => buttons[index] === 'h');
  return [`${buttons.split('v').length - 1} visible`, ...hidden.map(name)].join(', ');
}

function listSome(indices: readonly number[], name: (index: number) => string): string {
  const named = indices.slice(0, MAX_NAMED).map(name).join(', ');
  return indices.length > MAX_NAMED ? `${named} and ${indices.length - MAX_NAMED} more` : named;
}

function indicesWhere(test: (index: number) => boolean): number[] {
  return [...Array(CELL_COUNT).keys()].filter(test);
}
