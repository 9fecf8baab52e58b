// Plays that nobody sees, which leave the one on the page as it is.
import { element } from '../../runtime/player/dom';
import type { Play } from '../../workshop/plays/input-file';
import { unlessCancelled } from '../importer/jobs';
import { type PlayableMovie, Players, portFrameIn } from './players';
import { Tally } from './tally';

/** Enough to get past a preloader. */
const TRIAL_FRAMES = 12;

/** Throws a PortError if the port does not get through its first frames. */
export function tryPort({ playable }: PlayableMovie, signal: AbortSignal): Promise<void> {
  const room = hiddenRoom();
  const port = portFrameIn(room);
  async function play(): Promise<void> {
    await port.load(playable);
    for (let frame = 1; frame < TRIAL_FRAMES; frame++) await port.give('tick');
  }
  return unlessCancelled(play(), signal).finally(() => {
    port.dispose();
    room.remove();
  });
}

/** Plays some input again and compares every frame, up to the first whose pictures differ. */
export function compareEveryFrame(
  movie: PlayableMovie,
  { seed, inputs }: Play,
  signal: AbortSignal,
): Promise<Tally> {
  const room = hiddenRoom();
  const players = new Players({ ruffle: room, port: room }, movie);
  const tally = new Tally();
  async function compare(): Promise<void> {
    const sighting = await players.compare();
    if (!sighting) throw players.ruffleFailure as Error;
    tally.add(sighting);
  }
  async function play(): Promise<Tally> {
    await Promise.all([players.loadPort(movie, seed), players.loadRuffle(movie, seed)]);
    await compare();
    for (const [at, input] of inputs.entries()) {
      if (tally.parting) break;
      await players.give(input);
      if (input === 'tick' || at === inputs.length - 1) await compare();
    }
    return tally;
  }
  return unlessCancelled(play(), signal).finally(() => {
    players.dispose();
    room.remove();
  });
}

/** Ruffle must be laid out, so it cannot simply be `hidden`. */
function hiddenRoom(): HTMLElement {
  const style = 'position:fixed;top:0;width:16px;height:16px;overflow:clip;visibility:hidden';
  return document.body.appendChild(element('div', { style }));
}
