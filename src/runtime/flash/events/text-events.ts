/** Events that carry a text, errors among them. */
import * as api from '../api';
import { type Value, type int, defineClass } from '../language';
import { Event, describe } from './event';

export class TextEvent extends Event {
  static {
    defineClass(this, api.TextEvent);
  }

  static readonly LINK = 'link';
  static readonly TEXT_INPUT = 'textInput';

  text: string;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    text: string = '',
  ) {
    super(type, bubbles, cancelable);
    this.text = text;
  }

  override clone(): Event {
    return new TextEvent(this.type, this.bubbles, this.cancelable, this.text);
  }

  override toString(): string {
    return describe(this, 'TextEvent', 'text');
  }
}

export class ErrorEvent extends TextEvent {
  static {
    defineClass(this, api.ErrorEvent);
  }

  static readonly ERROR = 'error';

  readonly errorID: int;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    text: string = '',
    id: int = 0,
  ) {
    super(type, bubbles, cancelable, text);
    this.errorID = id;
  }

  override clone(): Event {
    return new ErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return describe(this, 'ErrorEvent', 'text');
  }
}

export class IOErrorEvent extends ErrorEvent {
  static {
    defineClass(this, api.IOErrorEvent);
  }

  static readonly DISK_ERROR = 'diskError';
  static readonly IO_ERROR = 'ioError';
  static readonly NETWORK_ERROR = 'networkError';
  static readonly VERIFY_ERROR = 'verifyError';

  override clone(): Event {
    return new IOErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return describe(this, 'IOErrorEvent', 'text');
  }
}

export class SecurityErrorEvent extends ErrorEvent {
  static {
    defineClass(this, api.SecurityErrorEvent);
  }

  static readonly SECURITY_ERROR = 'securityError';

  override clone(): Event {
    return new SecurityErrorEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.text,
      this.errorID,
    );
  }

  override toString(): string {
    return describe(this, 'SecurityErrorEvent', 'text');
  }
}

export class AsyncErrorEvent extends ErrorEvent {
  static {
    defineClass(this, api.AsyncErrorEvent);
  }

  static readonly ASYNC_ERROR = 'asyncError';

  error: Value;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    text: string = '',
    error: Value = null,
  ) {
    super(type, bubbles, cancelable, text);
    this.error = error as unknown;
  }

  override clone(): Event {
    return new AsyncErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.error);
  }

  override toString(): string {
    return describe(this, 'AsyncErrorEvent', 'text', 'error');
  }
}
