/** Before SWF 7 names ignore case. A name that a script computes gets the spelling here. */
export const names: string[] = [
  'Left',
  '_name',
  '_root',
  '_x',
  'answer',
  'ask',
  'by',
  'hero',
  'length',
  'missing',
  'playerName',
  'right',
  'score',
  'slide',
  'table',
];
