import { beetleSwf } from '../../game/compare/beetle-swf';
import { sponsoredSwf } from '../../game/sponsored-swf';
import type { SwfVersion } from '../../rules/move';
import { InputError } from '../input-error';
import { loadListing } from '../listing-file';
import { print } from '../terminal';
import { isSameFile, writeWhole } from '../write-file';

interface Options {
  readonly listing?: string;
  readonly swf: SwfVersion;
  readonly fireflies?: boolean;
}

export async function run(out: string, { listing, swf, fireflies }: Options): Promise<void> {
  if (out === '-')
    throw new InputError('publish writes a file: give it a name, such as beetle.swf');
  if (listing !== undefined && (await isSameFile(listing, out))) {
    throw new InputError(`cannot write ${out}: it is the listing`);
  }
  const moveScript = listing === undefined ? undefined : await loadListing(listing);
  const bytes = fireflies ? sponsoredSwf() : beetleSwf({ swf, moveScript });
  await writeWhole(out, bytes, 'SWF');
  print(`Wrote ${out}: SWF ${bytes[3]}, ${bytes.length.toLocaleString('en')} bytes`);
}
