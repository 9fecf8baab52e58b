import { element } from '../../runtime/player/dom';

/** An entry of its own in webpack.config.js, so that it is one file, which fetches nothing. */
const SCRIPT = 'lesson-worker.js';

/** A worker that is made from a blob takes on its frame's origin, which is none, and its policy. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:">
<script>
onmessage = ({ source, data: { script, message }, ports: [port, faults] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  worker.onerror = () => faults.postMessage(null);
  worker.postMessage(message, [port]);
};
</script>`;

let script: string | undefined;

/**
 * The lessons' worker, in a sandboxed frame of its own. What runs there reaches neither the network,
 * nor the site's storage, nor a later run. A browser that gives such frames a process of their own
 * also keeps the page alive when the worker runs out of memory.
 */
export class SealedWorker {
  private readonly frame = element('iframe', {
    sandbox: 'allow-scripts',
    srcdoc: FRAME,
    hidden: '',
  });
  private readonly faults = new MessageChannel();
  private readonly life = new AbortController();

  /** The worker gets one message, and a port. `onFault` hears if it cannot be started. */
  constructor(message: unknown, port: MessagePort, onFault: () => void) {
    this.faults.port1.onmessage = onFault;
    this.start(message, port).catch(onFault);
  }

  terminate(): void {
    this.life.abort();
    this.faults.port1.close();
    this.frame.remove();
  }

  private async start(message: unknown, port: MessagePort): Promise<void> {
    script ??= await fetchScript(this.life.signal);
    const { frame, faults } = this;
    await new Promise((loaded) => {
      frame.onload = loaded;
      document.body.append(frame);
    });
    frame.contentWindow?.postMessage({ script, message }, '*', [port, faults.port2]);
  }
}

async function fetchScript(signal: AbortSignal): Promise<string> {
  const response = await fetch(SCRIPT, { signal });
  if (!response.ok) throw new Error(`${SCRIPT}: ${response.status}`);
  return response.text();
}
