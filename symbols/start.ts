import { glossyButton } from './parts/glossy-button';
import { START_AREA } from './parts/measures';

export const start = glossyButton('Start', { ...START_AREA, letterSize: 14 });
