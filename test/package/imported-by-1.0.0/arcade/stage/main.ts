import type { ClipSymbol } from 'nine-stones';
import { bell } from '../symbols/bell';
import { door } from '../symbols/door';
import { hero } from '../symbols/hero';

export const main: ClipSymbol = {
  kind: 'clip',
  name: 'main',
  frames: 2,
  layers: [
    {
      name: 'actions',
      keyframes: [{ frame: 1, script: 'mainFrame1' }, { frame: 2, script: 'mainFrame2' }],
    },
    {
      name: 'door and 2 more',
      depth: 1,
      keyframes: [
        {
          frame: 1,
          place: [
            { symbol: door, name: 'door', x: 150, y: 10 },
            { symbol: hero, name: 'hero', x: 10, y: 10 },
            { symbol: bell, name: 'bell', x: 10, y: 70, on: { release: 'bellRelease' } },
          ],
        },
      ],
    },
  ],
};
