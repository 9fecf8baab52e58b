import type { Stage } from 'nine-stones';
import { coin } from '../symbols/coin';
import { main } from './main';

export const stage: Stage = {
  width: 200,
  height: 100,
  frameRate: 12,
  background: '#ffffff',
  root: main,
  exports: [coin],
  swfVersion: 7,
};
