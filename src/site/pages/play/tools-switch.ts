import { byId } from '../../../runtime/player/dom';
import { fetchPart } from './notices';
import type { Parts, Tools, makeTools } from './tools';

const BUTTONS = ['hint', 'odds', 'review', 'puzzles', 'share', 'record'] as const;

/** The coach, the puzzles and the dialogs are fetched when one is first wanted: a game needs none. */
export function connectTools(parts: Parts, refreshToolbar: () => void): void {
  let tools: Tools | undefined;

  function use(act: (tools: Tools) => void): void {
    if (tools) return act(tools);
    const load = (): Promise<{ makeTools: typeof makeTools }> =>
      import(/* webpackChunkName: "tools" */ './tools');
    fetchPart('The coach and the menus', load, (part) => {
      act((tools ??= part.makeTools(parts, refreshToolbar)));
    });
  }

  for (const name of BUTTONS) byId(name).addEventListener('click', () => use((all) => all[name]()));
  // Once they are there, they show a puzzle's caption by themselves.
  if (parts.session.match.puzzle) use(() => undefined);
}
