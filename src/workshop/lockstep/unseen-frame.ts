import { RuffleFrame } from './ruffle/frame';

/** A Ruffle that nobody sees. It is small, because it draws all the same. */
export class UnseenFrame extends RuffleFrame {
  constructor() {
    super(document.body, { maxSeconds: 5 });
    this.iframe.style.cssText = 'position:fixed;top:0;width:110px;border:0;visibility:hidden';
  }
}
