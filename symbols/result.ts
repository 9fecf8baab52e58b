import type { ClipSymbol } from '../src/runtime/symbols/symbol';
import { banner } from './extras/banner';
import { confetti } from './extras/confetti';

const failure = banner('failure', '#7f93ad', '#46587a', '#232d45');
const success = banner('success', '#f2603a', '#b8251a', '#64110b');

export const result: ClipSymbol = {
  kind: 'clip',
  name: 'result',
  frames: 3,
  layers: [
    {
      name: 'actions',
      keyframes: [
        { frame: 1, script: 'stop' },
        { frame: 2, script: 'stop' },
        { frame: 3, script: 'stop' },
      ],
    },
    {
      name: 'results',
      keyframes: [
        { frame: 1 },
        { frame: 2, place: [{ symbol: failure }] },
        { frame: 3, place: [{ symbol: confetti }, { symbol: success }] },
      ],
    },
  ],
};
