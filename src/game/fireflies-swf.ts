import { FIREFLIES_SOUNDS } from '../../assets/fireflies-sounds';
import { actionScript } from '../../stage/fireflies/actionscript';
import { firefliesStage } from '../../stage/fireflies/stage';
import { publish } from '../workshop/publisher/publish';

/** Our second game as a SWF 6. Other scripts make another edition of it. */
export function firefliesSwf(scripts = actionScript): Uint8Array<ArrayBuffer> {
  const sounds = { chime: FIREFLIES_SOUNDS.chime(), thud: FIREFLIES_SOUNDS.thud() };
  return publish(firefliesStage, { version: 6, scripts, sounds });
}
