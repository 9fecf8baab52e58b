import { button, byId, element, setText } from '../../../runtime/player/dom';
import type { Play } from '../../../workshop/plays/input-file';
import { folderPart, joined, namePart } from '../../../workshop/title/folder';
import { type Choice, type ImportedMovie, runJob } from '../../importer/jobs';
import type { Source } from '../../importer/source';
import { tryPort } from '../../pair/backstage';
import type { Tone } from '../shared/bench';
import { ignoreSecondClick } from '../shared/double-click';
import { acceptSources, choicesIn } from './given';
import { KeptMovie } from './kept-movie';
import { findingsInBrief } from './report-view';

const MOST_BUTTONS = 6;

export interface Opened extends Choice {
  readonly movie: ImportedMovie;
}

/** The rest of the page. */
interface Bench {
  /** With a play, the movie is brought to the end of that, and paused. */
  show(opened: Opened | undefined, play?: Play): void;
  play(): Play | undefined;
  /** The open movie stays, in spite of a choice that was made. */
  stay(opened: Opened): void;
}

/** Why a movie cannot play as its author meant, and the words that offer it all the same. */
interface Flaw {
  readonly reason: string;
  readonly offer: string;
}

/** The top of the page. It decides which movie is open, and never drops one for a worse unasked. */
export class Opener {
  opened: Opened | undefined;

  private readonly kept = new KeptMovie();
  private opening: { readonly choice: Choice; readonly control: AbortController } | undefined;
  /** Movies and files that were given, and have not had their turn. */
  private waiting: Choice[] = [];
  /** The movie that was open before this one, with its input. */
  private previous: { readonly opened: Opened; readonly play?: Play } | undefined;

  constructor(private readonly bench: Bench) {
    acceptSources((name, reading) => void this.openAmong(name, reading));
    byId('example').addEventListener('click', () => void this.open({}));
    byId('cancel').addEventListener('click', () => this.opening?.control.abort());
    byId('close').addEventListener('click', () => this.close());
    const keepInput = (): void => {
      const play = bench.play();
      if (play) this.kept.keepInput(play);
    };
    addEventListener('pagehide', keepInput);
    document.addEventListener('visibilitychange', keepInput);
  }

  /** Opens the movie of the last visit, unless the user is quicker. */
  async reopen(): Promise<void> {
    const last = await this.kept.read();
    if (last && !this.opened && !this.opening) await this.open(last.choice, last);
  }

  /** Opens the likeliest movie of what was given, and offers the others. */
  private async openAmong(name: string, reading: Promise<Source>): Promise<void> {
    const given = { source: { name, files: [] } };
    this.waiting = [];
    const { signal } = this.begin(given);
    this.announce('Reading', given);
    const found = await choicesIn(reading, signal).catch((error: Error) => error);
    if (this.opening?.control.signal !== signal) return;
    if (found instanceof Error) {
      this.end();
      return this.refuse(given, found.message, signal.aborted ? '' : 'bad');
    }
    const [first, ...others] = found;
    this.waiting = [...others, ...this.waiting];
    await this.open(first);
  }

  /** The open movie plays on meanwhile. One from an earlier visit has been accepted already. */
  async open(choice: Choice, earlier?: { readonly play?: Play }): Promise<void> {
    const { signal } = this.begin(choice);
    const bar = byId('import-progress', HTMLProgressElement);
    let conclude: () => void;
    try {
      this.announce('Importing', choice);
      const onProgress = (share: number): void => void (bar.value = share);
      const movie = await runJob({ kind: 'import', ...choice }, { signal, onProgress });
      this.announce('Starting', choice);
      this.dropParts(choice, movie);
      const next = { ...choice, movie };
      const flaw = earlier ? undefined : (flawInFile(movie) ?? (await flawInPort(movie, signal)));
      conclude = flaw
        ? () => this.refuse(choice, flaw.reason, 'bad', [offer(flaw.offer, () => this.take(next))])
        : () => this.take(next, earlier?.play);
    } catch (error) {
      conclude = () => this.refuse(choice, (error as Error).message, signal.aborted ? '' : 'bad');
    }
    if (this.opening?.control.signal !== signal) return;
    this.end();
    conclude();
  }

  private begin(choice: Choice): AbortController {
    const overtaken = this.opening?.choice;
    if (overtaken?.path !== undefined) this.waiting.push(overtaken);
    this.waiting = this.waiting.filter(({ path }) => path !== choice.path);
    this.opening?.control.abort();
    this.opening = { choice, control: new AbortController() };
    byId('importing').hidden = false;
    return this.opening.control;
  }

  private announce(work: string, choice: Choice): void {
    byId('import-progress').removeAttribute('value');
    this.tell(`${work} ${fileNameOf(choice) ?? 'our game'}…`);
  }

  /** What a movie loads has had its turn with it. */
  private dropParts({ source, path = '' }: Choice, { beside }: ImportedMovie): void {
    const parts = new Set([...beside.keys()].map((part) => joined(folderPart(path), part)));
    this.waiting = this.waiting.filter(
      (one) => one.source !== source || !parts.has(one.path ?? ''),
    );
  }

  private end(): void {
    this.opening?.control.abort();
    this.opening = undefined;
    if (document.activeElement === byId('cancel')) byId('open').focus();
    byId('importing').hidden = true;
  }

  private take(next: Opened, play?: Play): void {
    const { movie } = next;
    this.swapFor(next, play);
    const flaw = flawInFile(movie);
    const where = play ? ', where you left it' : '';
    const message = `${nameOf(next)} is open${where}.${flaw ? ` ${flaw.reason}` : findingsInBrief(movie)}`;
    this.tell(message, flaw ? 'bad' : '', this.wayBack());
    const playing = this.bench.play();
    if (!playing) return;
    this.kept.keep(next, movie, playing).catch(({ message }: Error) => {
      if (this.opened !== next) return;
      byId('open-status').append(` ${message}, so it will not be here when you come back.`);
    });
  }

  private refuse(choice: Choice, reason: string, tone: Tone, offers: HTMLElement[] = []): void {
    const { opened } = this;
    if (opened) this.bench.stay(opened);
    const still = opened ? ` ${nameOf(opened)} is still open.` : '';
    const message = `${nameOf(choice)} was not opened. ${reason}${still}`;
    this.tell(message, tone, [...offers, ...this.wayBack()]);
  }

  private close(): void {
    const { opened } = this;
    if (!opened) return;
    ignoreSecondClick();
    this.end();
    this.swapFor(undefined);
    void this.kept.forget();
    this.tell(
      `${nameOf(opened)} is closed, and this browser no longer keeps it.`,
      '',
      this.wayBack(),
    );
    byId('open').focus();
  }

  private swapFor(next: Opened | undefined, play?: Play): void {
    const { opened, bench } = this;
    this.previous = opened && { opened, play: bench.play() };
    this.opened = next;
    byId('close').hidden = !next;
    bench.show(next, play);
  }

  private wayBack(): HTMLElement[] {
    const { previous } = this;
    if (!previous) return [];
    const name = fileNameOf(previous.opened) ?? 'our game';
    return [offer(`Back to ${name}`, () => this.take(previous.opened, previous.play))];
  }

  private tell(message: string, tone: Tone = '', offers: HTMLElement[] = []): void {
    const waiting = this.opening ? [] : this.waiting;
    const files = offersOf(waiting, (choice) => void this.open(choice));
    const others = waiting.length === 1 ? 'another file was' : `${waiting.length} other files were`;
    const rest = element('p', {}, `One movie opens at a time, so ${others} set aside.`);
    setText(byId('open-status'), message);
    byId('open-status').className = tone;
    const list = byId('offers');
    if (list.contains(document.activeElement)) byId('open').focus();
    list.replaceChildren(...offers, ...(files.length > 0 ? [rest, ...files] : []));
    byId('opener').scrollIntoView({ block: 'nearest' });
  }
}

function fileNameOf({ source, path }: Choice): string | undefined {
  return path === undefined ? source?.name : namePart(path);
}

function nameOf(choice: Choice): string {
  return fileNameOf(choice) ?? 'Our game';
}

/** A button for each of a few, and a list of many. */
function offersOf(choices: readonly Choice[], open: (choice: Choice) => void): HTMLElement[] {
  // The folder or zip that was given is the same for all.
  const labelOf = ({ path = '' }: Choice): string => path.slice(path.indexOf('/') + 1);
  if (choices.length <= MOST_BUTTONS)
    return choices.map((choice) => offer(`Open ${labelOf(choice)}`, () => open(choice)));
  const options = choices.map((choice) => element('option', {}, labelOf(choice)));
  const list = element('select', { 'aria-label': 'The other movies' }, ...options);
  return [list, offer('Open it', () => open(choices[list.selectedIndex] ?? {}))];
}

function offer(words: string, act: () => void): HTMLElement {
  const made = button(words, act, 'button');
  made.addEventListener('click', ignoreSecondClick);
  return made;
}

function flawInFile({ isCutShort }: ImportedMovie): Flaw | undefined {
  if (!isCutShort) return undefined;
  const reason = 'The file is cut short: its end is missing. Download or copy it again.';
  return { reason, offer: 'Open what is left' };
}

async function flawInPort(movie: ImportedMovie, signal: AbortSignal): Promise<Flaw | undefined> {
  try {
    return void (await tryPort(movie, signal));
  } catch (error) {
    if (signal.aborted) throw error;
    const why = (error as Error).message.replace(/[^.?]$/, '$&.');
    return { reason: `Its port cannot play. ${why}`, offer: 'Open it anyway' };
  }
}
