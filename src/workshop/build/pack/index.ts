/** Packs a stage into the scripts that its page fetches. */
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import type { Manifest, MediaHeader, Pack } from '../../../runtime/features/packs/format';
import { PAYLOAD } from '../../../runtime/features/packs/scripts';
import type { Stage } from '../../../runtime/symbols/symbol';
import { fileIn, sharedIn } from './data';
import { planOf } from './instalments';
import { type Numbering, packSymbols, withHeader } from './writer';

/** The page learns of its progress a script at a time, and a failed one is fetched again whole. */
const SCRIPT_BYTES = 48_000;
const HASH_LENGTH = 12;

export interface PackedStage {
  readonly manifest: Manifest;
  /** By name, which is a hash of what it holds. */
  readonly scripts: ReadonlyMap<string, string>;
  readonly entries: ReadonlyMap<object, number>;
}

/** `exported` are the objects that the page may ask for by number. A quick pack is a larger one. */
export function packStage(
  stage: Stage,
  exported: ReadonlySet<object>,
  isQuick = false,
): PackedStage {
  const shared = sharedIn(stage);
  const { instalments, outlines } = planOf(stage);
  const listed = new Set<object>(instalments.flatMap((one) => one.listed.map(({ item }) => item)));
  const numbering: Numbering = {
    isEntry: (value) =>
      shared.has(value) ||
      exported.has(value) ||
      outlines.has(value) ||
      listed.has(value) ||
      'source' in value,
    entries: new Map(),
    pictures: new Map(),
    sounds: new Map(),
    outlines,
  };

  const scripts = new Map<string, string>();
  const packOf = (bytes: Uint8Array): Pack => {
    const deflated = deflateSync(bytes, { level: isQuick ? 1 : 9 });
    return Array.from({ length: Math.ceil(deflated.length / SCRIPT_BYTES) }, (_, index) => {
      const piece = deflated.subarray(index * SCRIPT_BYTES, (index + 1) * SCRIPT_BYTES);
      const name = createHash('sha256').update(piece).digest('hex').slice(0, HASH_LENGTH);
      scripts.set(name, `document.currentScript.${PAYLOAD}="${piece.toString('base64')}"\n`);
      return [name, piece.length];
    });
  };
  const packed = instalments.map((instalment) => {
    const known = numbering.pictures.size;
    const symbols = packOf(packSymbols(instalment, numbering));
    return {
      symbols,
      pictures: batchesOf([...numbering.pictures.keys()].slice(known)).map(packOf),
    };
  });
  const manifest = {
    instalments: packed,
    sounds: batchesOf([...numbering.sounds.keys()]).map(packOf),
  };
  return { manifest, scripts, entries: numbering.entries };
}

/** Small files go together, and a large one alone, so that most packs outlast a change to another's file. */
function batchesOf(addresses: readonly string[]): Uint8Array[] {
  const batches: ReturnType<typeof fileIn>[][] = [];
  let room = 0;
  for (const file of addresses.map(fileIn)) {
    if (batches.length === 0 || file.bytes.length > room) {
      batches.push([]);
      room = SCRIPT_BYTES;
    }
    batches.at(-1)?.push(file);
    room -= file.bytes.length;
  }
  return batches.map((files) => {
    const header: MediaHeader = files.map(({ type, bytes }) => [type, bytes.length]);
    return withHeader(
      header,
      files.map(({ bytes }) => bytes),
    );
  });
}
