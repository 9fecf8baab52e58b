import { mouse } from '../../features/mouse';
import * as api from '../api';
import { oneOf } from '../engine/refusals';
import { defineClass, running, perMovie } from '../language';

/** In CSS, by Flash's names. */
const CURSORS = {
  auto: undefined,
  arrow: 'default',
  button: 'pointer',
  hand: 'grab',
  ibeam: 'text',
};

type Cursor = keyof typeof CURSORS;

const state = perMovie<{ isHidden: boolean; cursor: Cursor }>(() => ({
  isHidden: false,
  cursor: 'auto',
}));

export class MouseCursor {
  static {
    defineClass(this, api.MouseCursor);
  }

  static readonly ARROW = 'arrow';
  static readonly AUTO = 'auto';
  static readonly BUTTON = 'button';
  static readonly HAND = 'hand';
  static readonly IBEAM = 'ibeam';
}

export class Mouse {
  static {
    defineClass(this, api.Mouse);
  }

  static readonly supportsCursor: boolean = true;

  static get cursor(): string {
    return state().cursor;
  }
  static set cursor(cursor: string) {
    change({ cursor: oneOf(Object.keys(CURSORS) as Cursor[], cursor, 'cursor') });
  }

  static hide(): void {
    change({ isHidden: true });
  }

  static show(): void {
    change({ isHidden: false });
  }
}

function change(changes: Partial<ReturnType<typeof state>>): void {
  const { isHidden, cursor } = Object.assign(state(), changes);
  running.movie.use(mouse).cursor = isHidden ? 'none' : CURSORS[cursor];
}
