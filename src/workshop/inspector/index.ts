// The entry point `nine-stones/inspector`. See docs/library.md.
import type { BasePlayer } from '../../runtime/player/base-player';
import { Inspector, type InspectorOptions } from './inspector';
import { scriptVariables } from './script-variables';

export type { InspectorOptions };
export type { Panel } from './panel';

/** Opens the inspector in `host`. Returns a function that closes it and leaves nothing behind. */
export function openInspector(
  host: HTMLElement,
  player: BasePlayer,
  options: InspectorOptions = {},
): () => void {
  const inspector = new Inspector(host, player, { ...options, scriptVariables });
  return () => inspector.close();
}
