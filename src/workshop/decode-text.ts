import { analyse } from 'chardet';
import { decodeWith } from '../swf/read/code-pages';

const KNOWN = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Shift_JIS'];
/** The confidence that chardet has in bytes which an encoding merely allows. */
const POSSIBLE = 10;
const SAMPLE_BYTES = 4096;

/** Text as people save it: UTF-8, UTF-16, GBK, Shift-JIS or Windows-1252, with or without a BOM. */
export function decodeText(bytes: Uint8Array): string {
  return decodeWith(new TextDecoder(encodingIn(bytes)), bytes);
}

export function encodingIn(bytes: Uint8Array): string {
  return utf16WithoutBom(bytes) ?? encodingOf(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  // chardet is made for prose. Code would drown a short comment, so it sees only that, many times.
  const foreign = bytes.filter((byte, at) => byte > 0x7f || (bytes[at - 1] ?? 0) > 0x7f);
  if (foreign.length === 0) return 'UTF-8';
  const sample = new Uint8Array(SAMPLE_BYTES).map(
    (_, at) => foreign[at % (foreign.length + 1)] ?? 32,
  );
  const best = analyse(sample).find(({ name }) => KNOWN.includes(name));
  if (best && best.confidence > POSSIBLE) return best.name;
  // A few rare Chinese characters: their high bytes come in pairs, and a Western text's alone.
  const paired = foreign.filter((byte, at) => byte > 0xa0 && (foreign[at + 1] ?? 0) > 0xa0);
  return paired.length > foreign.length / 4 ? 'GB18030' : 'windows-1252';
}

/** chardet needs the BOM. Without one, the zero halves of ASCII characters give the order away. */
function utf16WithoutBom(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  return ['UTF-16BE', 'UTF-16LE'].find(
    (_, parity) =>
      sample.filter((byte, at) => byte === 0 && at % 2 === parity).length > sample.length / 8,
  );
}
