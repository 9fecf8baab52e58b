import { actionScript } from '../../../../stage/beetle/actionscript';
import { readMoveListing } from '../../../game/compare/beetle-swf';
import { summarizeListing } from '../../../game/compare/report';
import { byId, element, setText } from '../../../runtime/player/dom';
import { STORAGE_MESSAGES } from '../../../game/session/storage';
import {
  type Listing,
  ListingError,
  MAX_LISTING_BYTES,
  MAX_LISTING_MEGABYTES,
  type Remark,
  decodeListing,
} from '../../../game/listing';
import { Editor } from '../../editor/editor';
import { acceptFiles } from '../shared/files';
import { KeptListings } from './kept-listings';

const RECONSTRUCTION = actionScript.beetleMove;
const MAX_REMARKS_SHOWN = 1000;

/** The editor of the move script. Whatever goes wrong, the text in it is kept. */
export class ListingPanel {
  private readonly kept = new KeptListings({
    onFault: (fault) => setText(byId('storage-fault'), STORAGE_MESSAGES[fault]),
    onRecovery: () => setText(byId('storage-fault'), ''),
  });
  private readonly bringBack = byId('bring-back');
  private readonly editor: Editor;

  /** `run` is called when the visitor wants the editor's text played. */
  constructor(
    private readonly run: () => void,
    onEdit: () => void,
  ) {
    this.editor = new Editor(byId('editor'), {
      label: 'Move script',
      text: this.kept.lastEdited ?? RECONSTRUCTION,
      onRun: run,
      onChange: (text) => {
        // Too long a text would fill the storage that the whole site shares.
        if (text.length > MAX_LISTING_BYTES) this.read();
        else {
          this.kept.edit(text);
          this.say('Changed, and not run yet.');
        }
        onEdit();
      },
    });
    // Not run by itself: a listing that hangs the page would do so on every visit.
    if (!this.isReconstruction) this.say('Your listing from last time is here, and not run yet.');

    byId('run').addEventListener('click', run);
    byId('restore').addEventListener('click', () => this.replace(RECONSTRUCTION));
    this.bringBack.hidden = !this.kept.hasReplaced;
    this.bringBack.addEventListener('click', () => this.show(this.kept.bringBack(this.text)));
    acceptFiles((file) => void this.open(file));
  }

  get text(): string {
    return this.editor.text;
  }

  get isReconstruction(): boolean {
    return this.editor.text === RECONSTRUCTION;
  }

  /** The mended listing, with its repairs shown; or undefined, with the reason shown. */
  read(): Listing | undefined {
    try {
      const listing = readMoveListing(this.editor.text);
      const name = this.isReconstruction ? 'Our reconstruction' : 'Your listing';
      this.say(`${name}: ${summarizeListing(listing)}.`, [...listing.notices, ...listing.repairs]);
      byId('to-stages').hidden = false;
      return listing;
    } catch (error) {
      if (!(error instanceof ListingError)) throw error;
      this.refuse(`This cannot run: ${error.message}`);
      this.editor.markError(error.place?.line);
      return undefined;
    }
  }

  refuse(message: string): void {
    this.say(message);
    byId('listing-status').classList.add('bad');
  }

  private say(message: string, remarks: readonly Remark[] = []): void {
    const status = byId('listing-status');
    status.classList.remove('bad');
    setText(status, message);
    byId('to-stages').hidden = true;
    const items = remarks.slice(0, MAX_REMARKS_SHOWN).map(({ line, message }) => {
      const link = element('button', { type: 'button' }, `Line ${line}`);
      link.addEventListener('click', () => this.editor.goTo(line));
      return element('li', {}, link, ' ', element('span', {}, message));
    });
    const more = remarks.length - items.length;
    if (more > 0) items.push(element('li', {}, `and ${more} more`));
    byId('remarks').replaceChildren(...items);
  }

  private replace(text: string, firstLine = 1): void {
    this.kept.replace(this.text, text);
    this.show(text, firstLine);
  }

  private show(text: string, firstLine = 1): void {
    this.bringBack.hidden = !this.kept.hasReplaced;
    this.editor.text = text;
    this.editor.scrollTo(firstLine);
    this.run();
  }

  private async open(file: File): Promise<void> {
    byId('listing').scrollIntoView({ block: 'nearest' });
    let [text, firstLine] = ['', 1];
    try {
      if (file.size > MAX_LISTING_BYTES) throw new Error(`it is over ${MAX_LISTING_MEGABYTES} MB`);
      text = decodeListing(new Uint8Array(await file.arrayBuffer()));
      ({ firstLine } = readMoveListing(text));
    } catch (error) {
      // A script with a syntax error is worth opening; any other file must not cost the typed text.
      if (!(error instanceof ListingError && error.place)) {
        return this.refuse(`${file.name} was not opened: ${(error as Error).message}`);
      }
    }
    this.replace(text, firstLine);
  }
}
