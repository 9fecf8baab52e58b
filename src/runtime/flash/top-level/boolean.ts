import * as api from '../api';
import { CONSTRUCT, CONVERT, type Value, defineClass } from '../language';

export class BooleanClass {
  static {
    defineClass(this, api.BooleanClass);
  }

  static [CONSTRUCT](value?: Value): boolean {
    return Boolean(value);
  }

  static [CONVERT](value?: Value): boolean {
    return Boolean(value);
  }

  /** @same */
  toString(this: boolean): string {
    return String(this);
  }

  /** @same */
  valueOf(this: boolean): boolean {
    return this;
  }
}
