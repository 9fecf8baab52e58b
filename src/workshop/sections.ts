/** What the heading's one group holds, and the text up to the next heading. */
export function sectionsOf(text: string, heading: RegExp): [string, string][] {
  const [, ...pieces] = text.split(heading);
  return pieces.flatMap((piece, at) => (at % 2 ? [] : [[piece, pieces[at + 1] ?? '']]));
}
