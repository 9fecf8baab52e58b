import { SwfError } from './limits';

/** Windows numbers its code pages. The web knows these by other names than `windows-NUMBER`. */
const NUMBERED: Readonly<Record<string, string>> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  54936: 'gb18030',
  65001: 'utf-8',
};

/** Takes the web's name for an encoding, or its number in Windows: `936`, `cp936`, `windows-936`. */
export function decoderFor(name: string): TextDecoder {
  const [, number] = /^(?:cp|ms|win|windows)?[-_ ]?(\d+)$/i.exec(name) ?? [];
  try {
    return new TextDecoder(number ? (NUMBERED[number] ?? `windows-${number}`) : name);
  } catch {
    throw new SwfError(
      `No encoding is named "${name}". Try one such as windows-1251, shift_jis, gbk or big5.`,
    );
  }
}

export function decodeWith(decoder: TextDecoder, bytes: Uint8Array): string {
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1, and loses the curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
