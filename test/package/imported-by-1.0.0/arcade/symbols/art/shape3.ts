import { type GraphicSymbol, path, shape } from 'nine-stones';

export const shape3: GraphicSymbol = {
  kind: 'graphic',
  name: 'shape3',
  art: [shape(path('M0 0L20 0L20 20L0 20L0 0'), '#0000aa')],
};
