import type { BasePlayer } from '../../player/base-player';
import { element } from '../../player/dom';
import type { Extension } from '../../player/extension';
import type { Rectangle } from '../../player/rectangle';
import { Button } from '../../timeline/button';
import { artBounds, movedBounds, union } from '../../symbols/geometry';
import type { Instance } from '../../timeline/instance';
import type { Focus } from './focus';

/** Gives the focus its keys, and draws Flash's yellow rectangle round what Tab has come to. */
export function showFocus({ viewport, movie }: BasePlayer, focus: Focus): Extension {
  const ring = element('div', { style: 'box-shadow:inset 0 0 0 3px #ff0,0 0 0 1px #000' });
  viewport.frame.tabIndex = 0;
  viewport.frame.addEventListener('keydown', (event) => {
    if (event.isComposing || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === 'Tab' && focus.tab(event.shiftKey)) event.preventDefault();
    if ((event.key === 'Enter' || event.key === ' ') && focus.highlighted) {
      event.preventDefault();
      if (!event.repeat) focus.activate();
    }
  });
  const update = (): void => {
    const { highlighted } = focus;
    if (highlighted && wantsRing(highlighted)) viewport.cover(ring, areaOf(highlighted));
    else ring.remove();
  };
  return { dispose: movie.listen({ update }) };
}

/** By its `_focusrect`, or else by the movie's. One that turns it off shows the focus in its own way. */
function wantsRing(instance: Instance): boolean {
  return Boolean(instance.member('_focusrect') ?? instance.movie.root.member('_focusrect') ?? true);
}

/** Where an instance is on the stage. An unseen button is where its hit frame is. */
export function areaOf(instance: Instance): Rectangle {
  const hit = artBounds(instance instanceof Button ? instance.symbol.hit : []);
  const bounds = union(instance.stageBounds, movedBounds(hit, instance.stageMatrix));
  const { left, top, right, bottom } = bounds;
  return { x: left, y: top, width: right - left, height: bottom - top };
}
