import { element } from '../../../runtime/player/dom';
import type { Rectangle } from '../../../runtime/player/rectangle';
import type { AnyReading } from '../../verify/probe/reading';
import type { Drawn, Testimony } from '../../verify/witness';
import type { FontName } from '../../verify/old-fonts';
import type { ExploreOptions } from '../../plays/explore';
import type { Survey } from '../../plays/scout';
import type { Cut } from '../cuts';
import type { Input, StageSize } from '../lockstep';
import type { Answers, PictureSize, PortFiles, Report, Request } from './messages';

export interface PortFrameOptions {
  /** The iframe's name for screen readers. */
  readonly title?: string;
  /** The hard stop: how long one request may take. The default, 20, outlasts a script's own limit. */
  readonly maxSeconds?: number;
  /** The page that the iframe shows. The default is `port-frame.html`. */
  readonly page?: string;
  /** Watches which code runs, for `explore` and `survey`. */
  readonly isScouted?: boolean;
}

/** The project could not be loaded, or its scripts ran away. The frame is of no further use. */
export class PortError extends Error {
  override name = 'PortError';
}

/**
 * One project, played on our runtime in a sandboxed iframe as wide as its parent. Its code reaches
 * neither the page, its storage nor the network. Time passes only by input. Await each call before
 * the next; any may throw a PortError.
 *
 * The site must include the `port-frame` page. Only the page round the frame can keep it from going
 * to another site, with `frame-src 'self'` in its Content-Security-Policy.
 */
export class PortFrame {
  readonly iframe: HTMLIFrameElement;
  /** Set before `load`, it has the port take on Ruffle's habits: see docs/verify.md. */
  isCompared = false;
  /** Set before `load`. The port passes what is left of these frames unseen, as the original does. */
  cuts: readonly Cut[] = [];
  /** How many inputs it has started on since frame 1. After a PortError, the last is to blame. */
  inputsBegun = 0;

  private readonly channel = new MessageChannel();
  private readonly ready: Promise<unknown>;
  private readonly traces: string[] = [];
  private readonly faults: string[] = [];
  private lastPlace: string | undefined;
  private death: PortError | undefined;
  private pending: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;
  private watchdog: number | undefined;
  private picture: ImageData | undefined;
  private rehearsal: { inputs: Input[]; onProgress: (share: number) => void } | undefined;

  constructor(
    parent: HTMLElement,
    private readonly options: PortFrameOptions = {},
  ) {
    this.iframe = element('iframe', {
      title: options.title ?? 'The port',
      sandbox: 'allow-scripts',
      src: options.page ?? 'port-frame.html',
      tabindex: '-1',
      style: 'display:block;width:100%;border:0;pointer-events:none',
    });
    this.channel.port1.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.ready = new Promise((loaded) =>
      this.iframe.addEventListener('load', loaded, { once: true }),
    ).then(() => this.iframe.contentWindow?.postMessage('play', '*', [this.channel.port2]));
    parent.append(this.iframe);
  }

  /** Runs frame 1. A seed gives the date and the dice that it gives a RuffleFrame. */
  async load(files: PortFiles, seed = 0, oldFonts: readonly FontName[] = []): Promise<StageSize> {
    await this.ready;
    const { isCompared, cuts, options } = this;
    const { isScouted } = options;
    const size = await this.ask({
      kind: 'load',
      files,
      seed,
      isScouted,
      isCompared,
      cuts,
      oldFonts,
    });
    this.iframe.style.aspectRatio = `${size.width} / ${size.height}`;
    return size;
  }

  get isDead(): boolean {
    return this.death !== undefined;
  }

  /** Plays the movie anew, up to frame 1. */
  restart(): Promise<void> {
    this.inputsBegun = 0;
    this.takeTraces();
    return this.ask({ kind: 'restart' });
  }

  give(...inputs: Input[]): Promise<void> {
    return this.ask({ kind: 'give', inputs });
  }

  /** How its clips and variables differ from Ruffle's, and the sounds that it has started. */
  testify(reading: AnyReading): Promise<Testimony> {
    return this.ask({ kind: 'testify', reading });
  }

  drawnAt(places: readonly Rectangle[]): Promise<readonly Drawn[]> {
    return this.ask({ kind: 'drawnAt', places });
  }

  /** What the movie shows now, at the stage's own size, or to be compared with Ruffle's of a size. */
  async pixels(size?: PictureSize): Promise<ImageData> {
    this.picture = (await this.ask({ kind: 'draw', size })) ?? this.picture;
    if (!this.picture) throw new PortError('The movie gave no picture');
    return this.picture;
  }

  /**
   * The plays that reach most of the movie, the best first, or else the one that stopped it.
   * Nothing more can be asked afterwards.
   */
  async explore(options: ExploreOptions, onProgress: (share: number) => void): Promise<Input[][]> {
    const rehearsal = (this.rehearsal = { inputs: [], onProgress });
    try {
      return await this.ask({ kind: 'explore', options });
    } catch (error) {
      if (!(error instanceof PortError)) throw error;
      return [rehearsal.inputs];
    } finally {
      this.dispose();
    }
  }

  survey(): Promise<Survey> {
    return this.ask({ kind: 'survey' });
  }

  /** The lines traced since this was last called. They outlast a PortError. */
  takeTraces(): string[] {
    return this.traces.splice(0);
  }

  /** What scripts have thrown since this was last called. The movie has gone on. */
  takeFaults(): string[] {
    return this.faults.splice(0);
  }

  dispose(): void {
    this.end('The movie was closed');
    this.iframe.remove();
  }

  private ask<Asked extends Request>(request: Asked): Promise<Answers[Asked['kind']]> {
    return new Promise((resolve, reject) => {
      if (this.death) throw this.death;
      this.pending = { resolve, reject };
      this.watch();
      this.channel.port1.postMessage(request);
    });
  }

  private hear(report: Report): void {
    switch (report.kind) {
      case 'running':
        return void (this.lastPlace = report.place);
      case 'giving':
        this.inputsBegun++;
        return this.watch();
      case 'compiled':
        return this.watch();
      case 'take':
        return void this.rehearsal?.inputs.splice(0);
      case 'explored':
        return this.rehearsal?.onProgress(report.share);
      case 'rehearsing':
        if (this.rehearsal?.inputs.push(report.input)) this.watch();
        return;
      case 'trace':
        return void this.traces.push(report.line);
      case 'fault':
        return void this.faults.push(report.message);
      case 'answer':
        clearTimeout(this.watchdog);
        return this.pending?.resolve(report.answer);
      case 'dead':
        return this.end(report.message);
    }
  }

  private watch(): void {
    const { maxSeconds = 20 } = this.options;
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => {
      const place = this.lastPlace === undefined ? '' : `, in or after ${this.lastPlace}`;
      this.end(`The movie hung for over ${maxSeconds} s${place}: is a loop endless?`);
      // Only this stops the code in it.
      this.iframe.remove();
    }, 1000 * maxSeconds);
  }

  private end(message: string): void {
    clearTimeout(this.watchdog);
    this.channel.port1.close();
    this.death ??= new PortError(message);
    this.pending?.reject(this.death);
  }
}
