import { decodeText } from '../../workshop/decode-text';

/** As `decodeText`, and GBK too: what Flash authors in China saved their scripts in. */
export function decodeListing(bytes: Uint8Array): string {
  return decodeText(bytes, looksLikeGbk(bytes) ? 'gbk' : undefined);
}

/** Common Chinese characters are two bytes from A1 up. Western text has such bytes one at a time. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  let [paired, single] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const [byte = 0, next = 0] = [bytes[at], bytes[at + 1]];
    if (byte > 0xa0 && next > 0xa0) [paired, at] = [paired + 1, at + 1];
    else if (byte >= 0x80) single++;
  }
  return paired > single;
}
