/** Text as people save it: UTF-8 or UTF-16, with or without a BOM, or else in a legacy encoding. */
export function decodeText(bytes: Uint8Array, legacy = 'windows-1252'): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 takes Windows-1252 for Latin-1, and loses the curly quotes.
    return new TextDecoder(legacy).decode(bytes, { stream: true });
  }
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a BOM, the zero halves of ASCII characters give the order away.
  const sample = bytes.subarray(0, 1024);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 8) return 'utf-16le';
  return zerosAt(0) > sample.length / 8 ? 'utf-16be' : undefined;
}
