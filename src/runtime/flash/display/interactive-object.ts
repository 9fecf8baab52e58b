import * as api from '../api';
import { PEER } from '../engine/peer';
import { type Value, type int, defineClass, numbered, NULL, RangeError } from '../language';
import type { ContextMenu } from '../ui/context-menu';
import { DisplayObject } from './display-object';

export class InteractiveObject extends DisplayObject {
  static {
    defineClass(this, api.InteractiveObject);
  }

  #contextMenu: ContextMenu = NULL;

  get mouseEnabled(): boolean {
    return this[PEER].mouseEnabled;
  }
  set mouseEnabled(enabled: boolean) {
    this[PEER].change({ mouseEnabled: enabled });
  }

  get doubleClickEnabled(): boolean {
    return this[PEER].doubleClickEnabled;
  }
  set doubleClickEnabled(enabled: boolean) {
    this[PEER].doubleClickEnabled = enabled;
  }

  get tabEnabled(): boolean {
    return Boolean(this[PEER].get('tabEnabled'));
  }
  set tabEnabled(enabled: boolean) {
    this[PEER].instance.tabEnabled = enabled;
  }

  get tabIndex(): int {
    return this[PEER].instance.tabIndex ?? -1;
  }
  set tabIndex(index: int) {
    if (index < -1)
      throw numbered(
        RangeError,
        2027,
        `Parameter tabIndex must be a non-negative number; got ${index}.`,
      );
    this[PEER].instance.tabIndex = index < 0 ? undefined : index;
  }

  /** Whether the focus shows on it. With null, the stage's `stageFocusRect` decides. */
  get focusRect(): Value {
    return this[PEER].focusRect ?? null;
  }
  set focusRect(shows: Value) {
    this[PEER].focusRect = shows === null || shows === undefined ? undefined : shows === true;
  }

  get contextMenu(): ContextMenu {
    return this.#contextMenu;
  }
  set contextMenu(menu: ContextMenu | null) {
    this.#contextMenu = menu ?? NULL;
  }
}
