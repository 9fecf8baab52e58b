import { keys } from '../../features/keys';
import * as api from '../api';
import { type uint, defineClass, running } from '../language';

const NUM_LOCK = 144;

export class Keyboard {
  static {
    defineClass(this, api.Keyboard);
  }

  static readonly BACKSPACE: uint = 8;
  static readonly TAB: uint = 9;
  static readonly ENTER: uint = 13;
  static readonly COMMAND: uint = 15;
  static readonly SHIFT: uint = 16;
  static readonly CONTROL: uint = 17;
  static readonly ALTERNATE: uint = 18;
  static readonly CAPS_LOCK: uint = 20;
  static readonly ESCAPE: uint = 27;
  static readonly SPACE: uint = 32;
  static readonly PAGE_UP: uint = 33;
  static readonly PAGE_DOWN: uint = 34;
  static readonly END: uint = 35;
  static readonly HOME: uint = 36;
  static readonly LEFT: uint = 37;
  static readonly UP: uint = 38;
  static readonly RIGHT: uint = 39;
  static readonly DOWN: uint = 40;
  static readonly INSERT: uint = 45;
  static readonly DELETE: uint = 46;
  static readonly NUMBER_0: uint = 48;
  static readonly NUMBER_1: uint = 49;
  static readonly NUMBER_2: uint = 50;
  static readonly NUMBER_3: uint = 51;
  static readonly NUMBER_4: uint = 52;
  static readonly NUMBER_5: uint = 53;
  static readonly NUMBER_6: uint = 54;
  static readonly NUMBER_7: uint = 55;
  static readonly NUMBER_8: uint = 56;
  static readonly NUMBER_9: uint = 57;
  static readonly A: uint = 65;
  static readonly B: uint = 66;
  static readonly C: uint = 67;
  static readonly D: uint = 68;
  static readonly E: uint = 69;
  static readonly F: uint = 70;
  static readonly G: uint = 71;
  static readonly H: uint = 72;
  static readonly I: uint = 73;
  static readonly J: uint = 74;
  static readonly K: uint = 75;
  static readonly L: uint = 76;
  static readonly M: uint = 77;
  static readonly N: uint = 78;
  static readonly O: uint = 79;
  static readonly P: uint = 80;
  static readonly Q: uint = 81;
  static readonly R: uint = 82;
  static readonly S: uint = 83;
  static readonly T: uint = 84;
  static readonly U: uint = 85;
  static readonly V: uint = 86;
  static readonly W: uint = 87;
  static readonly X: uint = 88;
  static readonly Y: uint = 89;
  static readonly Z: uint = 90;
  static readonly NUMPAD_0: uint = 96;
  static readonly NUMPAD_1: uint = 97;
  static readonly NUMPAD_2: uint = 98;
  static readonly NUMPAD_3: uint = 99;
  static readonly NUMPAD_4: uint = 100;
  static readonly NUMPAD_5: uint = 101;
  static readonly NUMPAD_6: uint = 102;
  static readonly NUMPAD_7: uint = 103;
  static readonly NUMPAD_8: uint = 104;
  static readonly NUMPAD_9: uint = 105;
  static readonly NUMPAD_MULTIPLY: uint = 106;
  static readonly NUMPAD_ADD: uint = 107;
  static readonly NUMPAD_ENTER: uint = 108;
  static readonly NUMPAD_SUBTRACT: uint = 109;
  static readonly NUMPAD_DECIMAL: uint = 110;
  static readonly NUMPAD_DIVIDE: uint = 111;
  static readonly F1: uint = 112;
  static readonly F2: uint = 113;
  static readonly F3: uint = 114;
  static readonly F4: uint = 115;
  static readonly F5: uint = 116;
  static readonly F6: uint = 117;
  static readonly F7: uint = 118;
  static readonly F8: uint = 119;
  static readonly F9: uint = 120;
  static readonly F10: uint = 121;
  static readonly F11: uint = 122;
  static readonly F12: uint = 123;
  static readonly F13: uint = 124;
  static readonly F14: uint = 125;
  static readonly F15: uint = 126;
  static readonly SEMICOLON: uint = 186;
  static readonly EQUAL: uint = 187;
  static readonly COMMA: uint = 188;
  static readonly MINUS: uint = 189;
  static readonly PERIOD: uint = 190;
  static readonly SLASH: uint = 191;
  static readonly BACKQUOTE: uint = 192;
  static readonly LEFTBRACKET: uint = 219;
  static readonly BACKSLASH: uint = 220;
  static readonly RIGHTBRACKET: uint = 221;
  static readonly QUOTE: uint = 222;

  static get capsLock(): boolean {
    return running.movie.use(keys).isToggled(Keyboard.CAPS_LOCK);
  }

  static get numLock(): boolean {
    return running.movie.use(keys).isToggled(NUM_LOCK);
  }
}
