/** What lies over Ruffle's board until that has a movie. */
import { byId, element } from '../../../runtime/player/dom';
import { say } from '../shared/bench';

export function showDownload(loaded: number, total: number | undefined): void {
  if (total) byId('ruffle-progress', HTMLProgressElement).value = loaded / total;
  byId('ruffle-size').textContent = `${(loaded / 1e6).toFixed(1)} MB`;
}

export function showNoRuffle(error: Error): void {
  const cover = byId('ruffle-loading');
  cover.replaceChildren(
    element('p', { role: 'alert' }, error.message),
    element('p', {}, 'It is a download of some megabytes, and needs WebAssembly.'),
    element('a', { class: 'button', href: '' }, 'Try again'),
  );
  cover.hidden = false;
  say('Without Ruffle, nothing can be compared.', 'bad');
}
