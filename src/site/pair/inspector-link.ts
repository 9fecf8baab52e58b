import type { Clock } from '../../workshop/inspector/inspection';
import type { FromFrame, PointerWishes, ToFrame } from '../pages/inspector-frame/messages';

/** In pixels, round what is scrolled into view. */
const MARGIN = 8;

/** The page's end of the line to the inspector, which is inside the port's frame. */
export class InspectorLink {
  wishes: PointerWishes = { wantsHandCursor: false };
  /** Hears the name of each sound that the port starts, since its frame can play none. */
  onSound: ((name: string) => void) | undefined;
  /** Hears the codes of the keys that the port has asked about. */
  onKeys: ((codes: readonly number[]) => void) | undefined;

  /** Hears that the user has gone from the inspector back to the movie. */
  onResume: (() => void) | undefined;

  private readonly channel = new MessageChannel();
  private readonly resizes = new ResizeObserver(() => this.placeStage());

  /** The frame draws its stage beneath `side`, and its Pause and Step work `clock`. `settled` waits for a tick that is under way. */
  constructor(
    private readonly iframe: HTMLIFrameElement,
    private readonly side: HTMLElement,
    private readonly clock: Clock,
    private readonly settled: () => Promise<unknown>,
  ) {
    this.channel.port1.onmessage = ({ data }: MessageEvent<FromFrame>) => this.hear(data);
    for (const box of [iframe, side]) this.resizes.observe(box);
    iframe.style.height = '0';
  }

  /** What was told before this waits until now. */
  connect(): void {
    this.iframe.contentWindow?.postMessage('inspect', '*', [this.channel.port2]);
  }

  tell(message: ToFrame): void {
    this.channel.port1.postMessage(message);
    if (message.kind !== 'inspect') return;
    this.iframe.tabIndex = message.isOpen ? 0 : -1;
    this.iframe.style.pointerEvents = message.isOpen ? 'auto' : 'none';
  }

  dispose(): void {
    this.resizes.disconnect();
    this.channel.port1.close();
    this.hear({ kind: 'scrub', isScrubbing: false });
  }

  private placeStage(): void {
    const { left, width, height } = this.side.getBoundingClientRect();
    const x = left - this.iframe.getBoundingClientRect().left;
    this.tell({ kind: 'place', stage: { x, width, height } });
  }

  /** Scrolls as little as will do. Of a stretch that does not fit, the top is shown. */
  private reveal({ top, bottom }: { top: number; bottom: number }): void {
    const frameTop = this.iframe.getBoundingClientRect().top + scrollY;
    const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
    const least = frameTop + bottom + MARGIN - (innerHeight - covered);
    scrollTo({ top: Math.min(Math.max(scrollY, least), frameTop + top - MARGIN) });
  }

  /** To the page, as a drag over the frame's element. Its files can be seen only once they are dropped. */
  private passOnDrag({ type, files }: { type: string; files: readonly File[] }): void {
    if (type !== 'drop') {
      return void document.body.classList.toggle('dropping', type === 'dragover');
    }
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    this.iframe.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
  }

  private hear(message: FromFrame): void {
    switch (message.kind) {
      case 'size':
        return void (this.iframe.style.height = `${message.height}px`);
      case 'reveal':
        return this.reveal(message);
      case 'drag':
        return this.passOnDrag(message);
      case 'resumed':
        return this.onResume?.();
      case 'pointer':
        return void (this.wishes = message.wishes);
      case 'keys':
        return this.onKeys?.(message.codes);
      case 'sound':
        return this.onSound?.(message.name);
      case 'scrub':
        return void this.side.parentElement?.classList.toggle('scrubbing', message.isScrubbing);
      case 'pause':
        this.clock.paused = message.paused;
        return void this.settled().then(() => this.tell({ kind: 'settled' }));
      case 'step':
        return this.clock.tick();
    }
  }
}
