import { button, element } from '../../player/dom';

/** A wait that is over sooner shows nothing, and so does not flicker. */
const SHOWN_AFTER_MS = 250;
const PANEL_STYLE =
  'display:grid;gap:10px;justify-items:center;padding:10px 14px;border-radius:12px;' +
  'background:#000c;color:#fff;font:15px/1.3 system-ui,sans-serif;text-align:center';

/** A plain loading bar over a stage, which also offers to try a failed download again. */
export class LoadingBar {
  private readonly progress = element('progress', {
    'aria-label': 'Loading',
    style: 'width:min(220px,50vw);accent-color:#fff;color-scheme:dark',
  });
  private readonly panel = element('div', { style: PANEL_STYLE }, this.progress);
  readonly element = element(
    'div',
    {
      class: 'nine-stones-loading',
      style:
        'position:absolute;inset:0;display:grid;place-content:end center;padding:6%;visibility:hidden',
    },
    this.panel,
  );
  private isWanted = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retry: Promise<void> | undefined;

  /** With no share it only says that something is coming. */
  set share(share: number | undefined) {
    if (share === undefined) this.progress.removeAttribute('value');
    else this.progress.value = share;
  }

  set wanted(isWanted: boolean) {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    clearTimeout(this.timer);
    if (isWanted) this.timer = setTimeout(() => this.refresh(), SHOWN_AFTER_MS);
    else this.refresh();
  }

  /** Does some work until it succeeds, waiting after each failure to be asked again. */
  async persist<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        console.warn(error);
        await (this.retry ??= this.offerRetry());
      }
    }
  }

  private async offerRetry(): Promise<void> {
    const listening = new AbortController();
    await new Promise((again) => {
      const choice = button('Try again', () => again(undefined));
      choice.style.cssText = 'padding:8px 20px;font:inherit;cursor:pointer';
      this.panel.replaceChildren(
        element('span', { role: 'alert' }, 'The download failed.'),
        choice,
      );
      this.element.style.visibility = 'visible';
      addEventListener('online', again, { signal: listening.signal });
    });
    listening.abort();
    this.retry = undefined;
    this.panel.replaceChildren(this.progress);
    this.refresh();
  }

  private refresh(): void {
    this.element.style.visibility = this.isWanted || this.retry ? 'visible' : 'hidden';
  }
}
