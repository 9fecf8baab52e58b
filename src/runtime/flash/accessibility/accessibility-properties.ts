import * as api from '../api';
import { defineClass } from '../language';

/** @gap is kept, and no screen reader hears of it */
export class AccessibilityProperties {
  static {
    defineClass(this, api.AccessibilityProperties);
  }

  name: string = '';
  description: string = '';
  shortcut: string = '';
  silent: boolean = false;
  forceSimple: boolean = false;
  noAutoLabeling: boolean = false;
}
