import { FIREFLIES_SOUNDS } from '../../assets/fireflies-sounds';
import { actionScript } from '../../stage/fireflies/actionscript';
import { firefliesStage } from '../../stage/fireflies/stage';
import { publish } from '../workshop/publisher/publish';

/** Our second game as a SWF. Other arguments make another edition of it. */
export function firefliesSwf(
  scripts = actionScript,
  stage = firefliesStage,
  version: 6 | 8 = 6,
): Uint8Array<ArrayBuffer> {
  const sounds = { chime: FIREFLIES_SOUNDS.chime(), thud: FIREFLIES_SOUNDS.thud() };
  return publish(stage, { version, scripts, sounds });
}
