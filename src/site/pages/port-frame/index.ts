// The inside of a PortFrame.
import { tightenPolicy } from '../../../workshop/lockstep/policy';
import { PortHost } from '../../../workshop/lockstep/port/host';
import type { Request } from '../../../workshop/lockstep/port/messages';

tightenPolicy("script-src 'unsafe-eval'");
// No policy covers WebRTC.
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
  Reflect.deleteProperty(window, name);
}

addEventListener('message', ({ origin, source, ports: [port] }) => {
  // Without its sandbox, or for another site, this page would run anyone's code as our site.
  const isSealed = window.origin === 'null' && source === parent && origin === location.origin;
  if (!port || !isSealed) return;
  const host = new PortHost((report) => port.postMessage(report));
  port.onmessage = ({ data }: MessageEvent<Request>) => void host.answer(data);
});
