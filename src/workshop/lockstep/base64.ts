/** Bytes cross from a command into its browser far faster as base64 than as an array. */
export function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}
