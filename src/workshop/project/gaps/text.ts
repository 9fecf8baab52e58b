/** What a text field would show otherwise than Flash's fields do. */
const LOSSES = [
  [/<img\s[^<>]*\bsrc\b/i, 'a picture in HTML'],
  [
    /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]{2}/u,
    'writing that runs from right to left',
  ],
  // Devanagari to Sinhala.
  [/[\u0900-\u0dff]{2}/, 'letters that join'],
] as const;

export function lossesInText(text: string): string[] {
  return LOSSES.filter(([sign]) => sign.test(text)).map(([, loss]) => loss);
}
