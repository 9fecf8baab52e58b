import { byId, element, setText } from '../../runtime/player/dom';
import type { Input, StageSize } from '../../workshop/lockstep/lockstep';
import type { Play } from '../../workshop/plays/input-file';
import { MAX_SEED } from '../../rules/dice';
import { type Transport, nextSeed, say } from '../pages/shared/bench';
import { compareEveryFrame } from './backstage';
import { Controls } from './controls';
import { InspectorLink } from './inspector-link';
import type { ImportedMovie } from '../importer/jobs';
import { listingsOf } from '../../workshop/inspector/listings';
import { LivePair } from './live-pair';
import { type PlayableMovie, Players } from './players';
import { type Difference, Tally } from './tally';

type SessionMovie = PlayableMovie &
  Pick<ImportedMovie, 'files' | 'scripts'> &
  Partial<Pick<ImportedMovie, 'isCutShort'>>;

interface SessionOptions {
  readonly onTally?: (tally: Tally) => void;
  /** Whether the frame at which a difference began is looked for, in a second pair of players. */
  readonly looksBack?: boolean;
}

/** One play of a movie in both players, from its first frame. */
export class Session {
  readonly inspector: InspectorLink;
  controls: Controls | undefined;
  hasFailed = false;

  private recorded: Play = { seed: 0, inputs: [] };
  private readonly sides = { ruffle: byId('ruffle'), port: byId('port-side') };
  private readonly absence = element('p', { class: 'absence' }, 'Ruffle is not playing');
  private readonly tally = new Tally();
  private readonly resizes = new ResizeObserver(() => this.fitRuffle());
  private readonly players: Players;
  private live: LivePair | undefined;
  private fault: string | undefined;
  /** The last difference to have been looked into, and that search while it lasts. */
  private lookedInto: Difference | undefined;
  private search: AbortController | undefined;
  /** What had the focus when the movie was asked to take the keys, before it could. */
  private givesUpKeys: Element | null | undefined;
  private isClosed = false;

  constructor(
    private readonly movie: SessionMovie,
    private readonly transport: Transport,
    private readonly options: SessionOptions = {},
  ) {
    this.players = new Players({ ruffle: this.sides.ruffle, port: byId('port') }, movie);
    const { iframe } = this.players.pair.port;
    this.inspector = new InspectorLink(iframe, this.sides.port, transport, () =>
      Promise.allSettled([this.live?.passing]),
    );
    this.inspector.onResume = () => this.takeKeys();
    this.inspector.tell({ kind: 'start', listings: listingsOf(movie) });
    this.inspector.tell({ kind: 'paused', paused: transport.paused });
  }

  /** What has been played, with any of an earlier play that has yet to be caught up with. */
  get play(): Play {
    const { recorded } = this;
    const { inputs } = this.players.pair;
    return inputs.length < recorded.inputs.length ? recorded : { ...recorded, inputs: [...inputs] };
  }

  /** With `inputs`, it first catches up with that earlier play. */
  async start({ seed = nextSeed(), inputs = [] }: Partial<Play> = {}): Promise<void> {
    const { movie, players } = this;
    const recorded = (this.recorded = { seed: Math.min(seed, MAX_SEED), inputs });
    say('Starting both players…', '');
    setText(byId('story'), '');
    setText(byId('frame-count'), '0');
    const ruffle = players
      .loadRuffle(movie, recorded.seed, (loaded) => {
        if (this.hasFailed) return;
        setText(byId('story'), `Fetching Ruffle: ${(loaded / 1e6).toFixed(1)} MB`);
      })
      .then(() => this.isClosed || this.resizes.observe(this.sides.ruffle));
    try {
      const size = await players
        .loadPort(movie, recorded.seed)
        .finally(() => this.inspector.connect());
      byId('pair').style.setProperty('--ratio', `${size.width} / ${size.height}`);
      await ruffle;
      if (!this.isClosed) this.run(size);
    } catch (error) {
      if (!this.isClosed) this.showFailure(error as Error);
    }
  }

  step(): void {
    this.give('tick');
  }

  give(input: Input): void {
    this.live?.give(input);
  }

  /** Gives the focus to a stage, as soon as there is one. */
  takeKeys(): void {
    this.givesUpKeys = document.activeElement;
    this.controls?.focus({ preventScroll: true });
  }

  close(): void {
    this.isClosed = true;
    this.live?.stop();
    this.search?.abort();
    this.resizes.disconnect();
    this.absence.remove();
    for (const part of [this.controls, this.inspector, this.players]) part?.dispose();
  }

  private run(size: StageSize): void {
    const { players, inspector, sides } = this;
    setText(byId('frame-count'), '1');

    const pace = { ...size, clock: this.transport, recorded: this.recorded.inputs };
    const live = (this.live = new LivePair(players, pace, {
      onFrame: (frame) => setText(byId('frame-count'), String(frame)),
      onVerdict: (sighting) => {
        this.fault ??= players.pair.port.takeFaults()[0];
        if (sighting) this.tally.add(sighting);
        if (this.options.looksBack) void this.lookBack();
        this.showVerdict();
      },
      onError: (error) => this.showFailure(error),
    }));
    const wishes = (): InspectorLink['wishes'] => inspector.wishes;
    this.controls = new Controls(Object.values(sides), size, wishes, (input) => live.give(input));
    if (this.givesUpKeys === document.activeElement) this.takeKeys();
  }

  /** In play only some frames are compared, so a difference may have begun before it was seen. */
  private async lookBack(): Promise<void> {
    const { tally } = this;
    const seen = tally.parting ?? tally.first;
    if (!seen || seen.isFirst || seen === this.lookedInto) return;
    this.lookedInto = seen;
    this.search?.abort();
    const search = (this.search = new AbortController());
    const play = { ...this.recorded, inputs: [...this.players.pair.inputs] };
    // If the search fails, no frame is stated.
    const found = await compareEveryFrame(this.movie, play, search.signal).catch(() => undefined);
    if (search.signal.aborted) return;
    this.search = undefined;
    if (found) tally.correct(found);
    this.showVerdict();
  }

  private showVerdict(): void {
    const { tally, players, fault } = this;
    const { ruffleFailure } = players;
    this.options.onTally?.(tally);
    if (this.hasFailed) return;
    if (ruffleFailure) this.sides.ruffle.prepend(this.absence);
    if (tally.first) say(...tally.headline);
    else if (ruffleFailure) say('The port plays alone, and nothing is compared.', '');
    else if (this.movie.isCutShort)
      say('Both sides agree so far, on what is left of the file.', '');
    else say(...tally.headline);
    const story = [
      players.pair.inputs.length < this.recorded.inputs.length &&
        'Catching up with your last play. Restart begins a new one.',
      ruffleFailure
        ? `${ruffleFailure.message.replace(/[^.?]$/, '$&.')} Restart tries Ruffle again.`
        : tally.detail,
      this.search && 'Looking for the frame at which the difference began…',
      fault && `A script of the port threw an error. ${fault}`,
    ];
    setText(byId('story'), story.filter(Boolean).join(' '));
  }

  /** Ruffle draws at the stage's size, and its picture is then scaled to fit. */
  private fitRuffle(): void {
    const { iframe } = this.players.pair.ruffle;
    const room = this.sides.ruffle.getBoundingClientRect().width;
    iframe.style.scale = String(room / iframe.offsetWidth);
  }

  private showFailure({ message }: Error): void {
    this.hasFailed = true;
    say(`The movie has stopped. ${message}`, 'bad');
    setText(byId('story'), 'Restart plays it again. The project is still below.');
  }
}
