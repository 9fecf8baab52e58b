// Runs inside the frame. The page's Content-Security-Policy is the wall; the stand-ins here turn a
// movie away before it gets there, so that the browser has no violation to write to the console.
import { tightenPolicy } from '../policy';
import { Requests } from './requests';

/** Takes away what the frame shares with the page round it: storage, focus, windows and script. */
export function sealFromPage(): void {
  const refuse = (): never => {
    throw new Error('A movie cannot reach the page');
  };
  // ExternalInterface.call builds its JavaScript with `new Function`.
  window.Function = new Proxy(Function, { construct: refuse, apply: refuse });
  Object.defineProperty(window, 'localStorage', { value: null });
  Object.defineProperty(navigator, 'clipboard', { value: { writeText: () => Promise.resolve() } });
  document.execCommand = () => false;
  window.open = () => null;
  window.focus = HTMLElement.prototype.focus = HTMLFormElement.prototype.submit = () => undefined;
}

/** For when Ruffle has fetched its own code. */
export function sealFromNetwork(): Requests {
  tightenPolicy("connect-src 'none'; script-src 'wasm-unsafe-eval'");
  return new Requests();
}

/** Sends all that Ruffle would write to the console to a listener instead. */
export function divertConsole(listener: (message: string) => void): void {
  for (const level of ['debug', 'log', 'info', 'warn', 'error'] as const) {
    console[level] = (...parts: unknown[]) => listener(parts.map(String).join(' '));
  }
}
