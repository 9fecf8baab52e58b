/**
 * Symbols that a SWF shares with others. Each is read from the file that lends it, and becomes the
 * borrower's own, so that the translator sees all that a timeline holds.
 */
import { fileKey } from '../../runtime/symbols/file-key';
import { isSwf } from './containers';
import { type SwfFile, WHOLE_FILE } from './file';
import type { Library } from './library';
import { SwfError } from './limits';

/** A character, in the library that defines it. */
export interface Origin {
  readonly library: Library;
  readonly id: number;
}

/** A symbol may be lent on, and two files may each point to the other. */
const MOST_LOANS = 8;

export class Lenders {
  private readonly libraries = new Map<string | undefined, Library | undefined>();

  constructor(
    /** By `fileKey`. */
    private readonly files: ReadonlyMap<string | undefined, Uint8Array>,
    private readonly read: (swf: Uint8Array) => Library,
  ) {}

  /** Undefined if its lender is not at hand, or lacks it. */
  originOf(library: Library, id: number, loans = 0): Origin | undefined {
    const loan = library.file.imports.get(id);
    if (!loan) return { library, id };
    const lender = loans < MOST_LOANS ? this.at(loan.address) : undefined;
    const lent = lender && exportNamed(lender.file, loan.name);
    return lender && lent !== undefined ? this.originOf(lender, lent, loans + 1) : undefined;
  }

  /** Those of which a library borrows a clip. Its scripts may need any of their exports and classes. */
  ofClips(borrower: Library): Library[] {
    const found = new Set([borrower]);
    for (const library of found) {
      for (const id of library.file.imports.keys()) {
        const origin = this.originOf(library, id);
        if (origin?.library.file.characters.get(origin.id)?.kind === 'clip')
          found.add(origin.library);
      }
    }
    return [...found].slice(1);
  }

  noteWhatIsMissing(borrower: Library): void {
    for (const [id, { name, address }] of borrower.file.imports) {
      const message = `"${name}" was left out: it is loaded from ${address}.`;
      if (!this.originOf(borrower, id)) borrower.file.note('import', WHOLE_FILE, message);
    }
  }

  private at(address: string): Library | undefined {
    const key = fileKey(address);
    const swf = this.files.get(key);
    if (this.libraries.has(key) || !swf || !isSwf(swf)) return this.libraries.get(key);
    try {
      this.libraries.set(key, this.read(swf));
    } catch (error) {
      if (!(error instanceof SwfError)) throw error;
      this.libraries.set(key, undefined);
    }
    return this.libraries.get(key);
  }
}

function exportNamed({ exports }: SwfFile, name: string): number | undefined {
  const isAlike = ([other]: [string, number]): boolean =>
    other.toLowerCase() === name.toLowerCase();
  return exports.get(name) ?? [...exports].find(isAlike)?.[1];
}
