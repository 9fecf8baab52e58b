import type { BeetleSession } from '../../../game/session/session';
import { byId } from '../../../runtime/player/dom';
import type { Player } from '../../../runtime/features/sound/player';
import type * as Inspector from './inspect';
import { fetchPart } from './notices';

/** The Inspect button. The inspector's code is fetched only when it is first opened. */
export function connectInspector(
  session: BeetleSession,
  player: Player,
  isOpenAtFirst: boolean,
): void {
  const [button, host] = [byId('inspect'), byId('inspector')];
  let close: (() => void) | undefined;

  function toggle({ openBeetleInspector }: typeof Inspector): void {
    const isOpening = close === undefined;
    close?.();
    host.hidden = !isOpening;
    document.body.classList.toggle('inspecting', isOpening);
    button.setAttribute('aria-expanded', String(isOpening));
    close = isOpening ? openBeetleInspector(host, session, player) : undefined;
  }

  const load = (): Promise<typeof Inspector> =>
    import(/* webpackChunkName: "inspector" */ './inspect');
  const fetchAndToggle = (): void => fetchPart('The inspector', load, toggle);
  button.addEventListener('click', fetchAndToggle);
  if (isOpenAtFirst) fetchAndToggle();
}
