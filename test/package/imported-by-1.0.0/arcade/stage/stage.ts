import type { Stage } from 'nine-stones';
import { main } from './main';

export const stage: Stage = {
  width: 200,
  height: 100,
  frameRate: 12,
  background: '#ffffff',
  root: main,
  swfVersion: 5,
};
