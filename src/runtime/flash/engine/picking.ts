/** What the pointer is on, by `mouseEnabled` and `mouseChildren`. The order of the search is Ruffle's. */
import { maskingOf } from '../../features/masks';
import type { Point } from '../../symbols/art';
import { artContains } from '../../symbols/geometry';
import type { Instance } from '../../timeline/instance';
import { peerAt } from './peer';
import { StateButton } from './state-button';
import { Timeline } from './timeline';

/** Something was hit that takes no events, so they go to the nearest holder that does. */
const FOR_A_HOLDER = 'for a holder';

type Hit = Instance | typeof FOR_A_HOLDER | undefined;

export function targetIn(stage: Timeline, point: Point): Instance | undefined {
  const hit = hitInside(stage, point);
  return hit === FOR_A_HOLDER ? stage : hit;
}

/** The point is its holder's. */
function hitOn(instance: Instance, point: Point): Hit {
  if (!instance._visible) return undefined;
  const { movie } = instance;
  const own = instance.fromParent(point);
  let hit: Hit;
  if (instance instanceof Timeline) hit = hitInside(instance, own);
  else if (instance instanceof StateButton) hit = hitOnButton(instance, own);
  else if (instance.covers(own)) hit = instance.isScriptable ? ownHit(instance) : FOR_A_HOLDER;
  const isCut = hit && (maskingOf(movie)?.maskedBy.has(instance) || movie.hides(instance, point));
  return isCut ? undefined : hit;
}

function hitInside(clip: Timeline, point: Point): Hit {
  const { children, hitArea } = clip;
  const { mouseChildren } = peerAt(clip);
  let isTouched = false;
  for (let index = children.length - 1; index >= 0; index--) {
    const child = children[index] as Instance;
    const hit = child.isScriptable ? hitOn(child, point) : undefined;
    if (hit === FOR_A_HOLDER) isTouched = true;
    // A main timeline is never the target itself.
    else if (hit && mouseChildren && !peerAt(hit).loaderInfo) return hit;
    else if (hit) {
      isTouched = true;
      break;
    }
  }
  if (hitArea) isTouched = hitArea.covers(hitArea.globalToLocal(clip.localToGlobal(point)));
  else {
    isTouched ||= children.some((child) => !child.isScriptable && hitOn(child, point));
    isTouched ||= artContains(clip.art, point);
  }
  return isTouched ? ownHit(clip) : undefined;
}

function hitOnButton(button: StateButton, point: Point): Hit {
  const { hit } = button.states;
  const [shown] = button.children;
  if (!peerAt(button).mouseEnabled) return undefined;
  const isHit = hit?.covers(hit.fromParent(point)) || (shown?.isScriptable && hitOn(shown, point));
  return isHit ? button : undefined;
}

function ownHit(instance: Instance): Hit {
  return peerAt(instance).mouseEnabled ? instance : FOR_A_HOLDER;
}
