import { button, byId, element, setText } from '../../../runtime/player/dom';
import type { Play } from '../../../workshop/verify/input-file';
import { type ImportedMovie, runJob } from '../../importer/jobs';
import { tryPort } from '../../pair/backstage';
import type { Tone } from '../shared/bench';
import { ignoreSecondClick } from '../shared/double-click';
import { acceptFiles } from '../shared/files';
import { type Choice, KeptMovie } from './kept-movie';
import { findingsInBrief } from './report-view';

const MOST_FILES_OFFERED = 6;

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
  /** Files that were given, and have not had their turn. */
  private waiting: File[] = [];
  /** The movie that was open before this one, with its input. */
  private previous: { readonly opened: Opened; readonly play?: Play } | undefined;

  constructor(private readonly bench: Bench) {
    acceptFiles((...files) => {
      // A movie often comes with the page that showed it.
      const file = files.find(({ name }) => /\.swf$/i.test(name)) ?? files[0];
      this.waiting = files.filter((other) => other !== file);
      void this.open({ file });
    });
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

  /** The open movie plays on meanwhile. One from an earlier visit has been accepted already. */
  async open(choice: Choice, earlier?: { readonly play?: Play }): Promise<void> {
    const { signal } = this.begin(choice);
    const bar = byId('import-progress', HTMLProgressElement);
    const announce = (work: string): void => {
      bar.removeAttribute('value');
      this.tell(`${work} ${choice.file?.name ?? 'our game'}…`);
    };
    let conclude: () => void;
    try {
      announce('Importing');
      const onProgress = (share: number): void => void (bar.value = share);
      const movie = await runJob({ kind: 'import', ...choice }, { signal, onProgress });
      announce('Starting');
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
    const overtaken = this.opening?.choice.file;
    if (overtaken && overtaken.name !== choice.file?.name) this.waiting.push(overtaken);
    this.waiting = this.waiting.filter((file) => file !== choice.file);
    this.opening?.control.abort();
    this.opening = { choice, control: new AbortController() };
    byId('importing').hidden = false;
    return this.opening.control;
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
    this.kept.keep(next, movie.swf, playing).catch(({ message }: Error) => {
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
    const name = previous.opened.file?.name ?? 'our game';
    return [offer(`Back to ${name}`, () => this.take(previous.opened, previous.play))];
  }

  private tell(message: string, tone: Tone = '', offers: HTMLElement[] = []): void {
    const waiting = this.opening ? [] : this.waiting;
    const files = waiting
      .slice(0, MOST_FILES_OFFERED)
      .map((file) => offer(`Open ${file.name}`, () => void this.open({ file })));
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

function nameOf({ file }: Choice): string {
  return file?.name ?? 'Our game';
}

function offer(words: string, act: () => void): HTMLElement {
  const made = button(words, act, 'button');
  made.addEventListener('click', ignoreSecondClick);
  return made;
}

function flawInFile({ isCutShort, notes }: ImportedMovie): Flaw | undefined {
  if (isCutShort) {
    const reason = 'The file is cut short: its end is missing. Download or copy it again.';
    return { reason, offer: 'Open what is left' };
  }
  if (!notes.some(({ kind }) => kind === 'actionScript3')) return undefined;
  const reason = 'Its scripts are ActionScript 3, which a port leaves out, so it cannot be played.';
  return { reason, offer: 'Open its art and timelines' };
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
