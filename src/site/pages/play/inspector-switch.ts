import type { BeetleGame } from '../../../game/game';
import type { Player } from '../../../runtime/player/player';
import { byId } from '../../../runtime/player/dom';
import { notify } from './notices';

/** The Inspect button. The inspector's code is fetched only when it is first opened. */
export function connectInspector(game: BeetleGame, player: Player, isOpenAtFirst: boolean): void {
  const [button, host] = [byId('inspect'), byId('inspector')];
  let close: (() => void) | undefined;

  async function toggle(): Promise<void> {
    const { openBeetleInspector } = await import(/* webpackChunkName: "inspector" */ './inspect');
    const isOpening = close === undefined;
    close?.();
    host.hidden = !isOpening;
    document.body.classList.toggle('inspecting', isOpening);
    button.setAttribute('aria-expanded', String(isOpening));
    close = isOpening ? openBeetleInspector(host, game, player) : undefined;
  }

  const tryToggle = (): void =>
    void toggle().catch(() => notify('The inspector could not be loaded. Check the connection.'));
  button.addEventListener('click', tryToggle);
  if (isOpenAtFirst) tryToggle();
}
