import { glossyButton } from './parts/glossy-button';
import { REPLAY_AREA } from './parts/measures';

export const rePlay = glossyButton('re-play', { ...REPLAY_AREA, letterSize: 7.8 });
