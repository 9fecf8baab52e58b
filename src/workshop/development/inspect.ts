import { button } from '../../runtime/player/dom';
import { Inspector } from '../inspector/inspector';
import { type Listing, sourcesOf } from '../inspector/listings';
import { scriptVariables } from '../inspector/script-variables';
import { SCRIPTS_ROUTE } from './routes';
import type { Workbench } from './workbench';

/** Each saved edit loads the page again, and the inspector should still be open. */
const WAS_OPEN = 'nine-stones:inspecting';

export function inspectTool(bench: Workbench): HTMLElement {
  let inspector: Inspector | undefined;
  let fetched: Promise<Listing[]> | undefined;
  const toggle = button('Inspect', () => void show(!isOpen()));
  const isOpen = (): boolean => toggle.ariaPressed === 'true';

  async function show(isWanted: boolean): Promise<void> {
    toggle.ariaPressed = String(isWanted);
    sessionStorage.setItem(WAS_OPEN, toggle.ariaPressed);
    const places = isWanted ? await (fetched ??= fetchListings()) : [];
    inspector?.close();
    const options = { scriptVariables, places, ...sourcesOf(places) };
    inspector = isOpen() ? new Inspector(bench.drawer, bench.port.player, options) : undefined;
  }

  bench.onRestart.push(() => void show(isOpen()));
  void show(sessionStorage.getItem(WAS_OPEN) === 'true');
  return toggle;
}

/** Under any other server than the project's own, scripts have names and no text. */
async function fetchListings(): Promise<Listing[]> {
  const response = await fetch(SCRIPTS_ROUTE);
  return response.ok ? ((await response.json()) as Listing[]) : [];
}
