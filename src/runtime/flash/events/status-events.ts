/** Events that tell how a load, a connection or the player stands. */
import * as api from '../api';
import type { InteractiveObject } from '../display/interactive-object';
import { type ScriptObject, type int, defineClass, NULL } from '../language';
import { Event, describe } from './event';

export class ProgressEvent extends Event {
  static {
    defineClass(this, api.ProgressEvent);
  }

  static readonly PROGRESS = 'progress';
  static readonly SOCKET_DATA = 'socketData';

  bytesLoaded: number;
  bytesTotal: number;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    bytesLoaded: number = 0,
    bytesTotal: number = 0,
  ) {
    super(type, bubbles, cancelable);
    this.bytesLoaded = bytesLoaded;
    this.bytesTotal = bytesTotal;
  }

  override clone(): Event {
    return new ProgressEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.bytesLoaded,
      this.bytesTotal,
    );
  }

  override toString(): string {
    return describe(this, 'ProgressEvent', 'bytesLoaded', 'bytesTotal');
  }
}

export class HTTPStatusEvent extends Event {
  static {
    defineClass(this, api.HTTPStatusEvent);
  }

  static readonly HTTP_STATUS = 'httpStatus';

  readonly status: int;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    status: int = 0,
  ) {
    super(type, bubbles, cancelable);
    this.status = status;
  }

  override clone(): Event {
    return new HTTPStatusEvent(this.type, this.bubbles, this.cancelable, this.status);
  }

  override toString(): string {
    return describe(this, 'HTTPStatusEvent', 'status');
  }
}

export class StatusEvent extends Event {
  static {
    defineClass(this, api.StatusEvent);
  }

  static readonly STATUS = 'status';

  code: string;
  level: string;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    code: string = '',
    level: string = '',
  ) {
    super(type, bubbles, cancelable);
    this.code = code;
    this.level = level;
  }

  override clone(): Event {
    return new StatusEvent(this.type, this.bubbles, this.cancelable, this.code, this.level);
  }

  override toString(): string {
    return describe(this, 'StatusEvent', 'code', 'level');
  }
}

export class NetStatusEvent extends Event {
  static {
    defineClass(this, api.NetStatusEvent);
  }

  static readonly NET_STATUS = 'netStatus';

  info: ScriptObject;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    info: ScriptObject = null,
  ) {
    super(type, bubbles, cancelable);
    this.info = info as unknown;
  }

  override clone(): Event {
    return new NetStatusEvent(this.type, this.bubbles, this.cancelable, this.info);
  }

  override toString(): string {
    return describe(this, 'NetStatusEvent', 'info');
  }
}

export class FullScreenEvent extends Event {
  static {
    defineClass(this, api.FullScreenEvent);
  }

  static readonly FULL_SCREEN = 'fullScreen';

  readonly fullScreen: boolean;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    fullScreen: boolean = false,
  ) {
    super(type, bubbles, cancelable);
    this.fullScreen = fullScreen;
  }

  override clone(): Event {
    return new FullScreenEvent(this.type, this.bubbles, this.cancelable, this.fullScreen);
  }

  override toString(): string {
    return describe(this, 'FullScreenEvent', 'fullScreen');
  }
}

export class ContextMenuEvent extends Event {
  static {
    defineClass(this, api.ContextMenuEvent);
  }

  static readonly MENU_ITEM_SELECT = 'menuItemSelect';
  static readonly MENU_SELECT = 'menuSelect';

  mouseTarget: InteractiveObject;
  contextMenuOwner: InteractiveObject;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    mouseTarget: InteractiveObject | null = null,
    contextMenuOwner: InteractiveObject | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.mouseTarget = mouseTarget ?? NULL;
    this.contextMenuOwner = contextMenuOwner ?? NULL;
  }

  override clone(): Event {
    return new ContextMenuEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.mouseTarget,
      this.contextMenuOwner,
    );
  }

  override toString(): string {
    return describe(this, 'ContextMenuEvent', 'mouseTarget', 'contextMenuOwner');
  }
}
