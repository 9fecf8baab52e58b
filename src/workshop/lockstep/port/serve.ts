// Runs inside the frame.
import type { BasePlayer } from '../../../runtime/player/base-player';
import { tightenPolicy } from '../policy';
import { PortHost } from './host';
import type { Request } from './messages';

/** Takes up a channel that the page round this frame offers under a name. */
export function onChannel(name: string, take: (port: MessagePort) => void): void {
  addEventListener('message', ({ data, origin, source, ports: [port] }) => {
    // Without its sandbox, or for another site, this page would run anyone's code as our site.
    const isSealed = window.origin === 'null' && source === parent && origin === location.origin;
    if (port && isSealed && data === name) take(port);
  });
}

/** Seals this frame, and answers its PortFrame. What it returns gives the player, once there is one. */
export function servePort(stage: HTMLElement): () => BasePlayer | undefined {
  tightenPolicy("script-src 'unsafe-eval'");
  // No policy covers WebRTC.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
    Reflect.deleteProperty(window, name);
  }

  let host: PortHost | undefined;
  onChannel('play', (port) => {
    host = new PortHost((report) => port.postMessage(report), stage);
    port.onmessage = ({ data }: MessageEvent<Request>) => void host?.answer(data);
  });
  return () => host?.player;
}
