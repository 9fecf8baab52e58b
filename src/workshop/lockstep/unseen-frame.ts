import { PortFrame } from './port/frame';
import { RuffleFrame } from './ruffle/frame';

/** A Ruffle that nobody sees. It is small, because it draws all the same. */
export class UnseenFrame extends RuffleFrame {
  constructor() {
    super(document.body, { maxSeconds: 5 });
    this.iframe.style.cssText = 'position:fixed;top:0;width:110px;border:0;visibility:hidden';
  }
}

/** A port to be compared. Only its pictures are wanted, and it must not move the page that it is in. */
export function unseenPort(maxSeconds: number | undefined): PortFrame {
  const port = new PortFrame(document.body, { maxSeconds, isScouted: true });
  port.isCompared = true;
  port.iframe.style.cssText += ';position:fixed;top:0;width:16px;visibility:hidden';
  return port;
}
