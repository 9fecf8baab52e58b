/** The words that the text classes take. */
import * as api from '../api';
import { defineClass } from '../language';

export class AntiAliasType {
  static {
    defineClass(this, api.AntiAliasType);
  }

  static readonly ADVANCED = 'advanced';
  static readonly NORMAL = 'normal';
}

export class FontStyle {
  static {
    defineClass(this, api.FontStyle);
  }

  static readonly BOLD = 'bold';
  static readonly BOLD_ITALIC = 'boldItalic';
  static readonly ITALIC = 'italic';
  static readonly REGULAR = 'regular';
}

export class FontType {
  static {
    defineClass(this, api.FontType);
  }

  static readonly DEVICE = 'device';
  static readonly EMBEDDED = 'embedded';
}

export class GridFitType {
  static {
    defineClass(this, api.GridFitType);
  }

  static readonly NONE = 'none';
  static readonly PIXEL = 'pixel';
  static readonly SUBPIXEL = 'subpixel';
}

export class TextFieldAutoSize {
  static {
    defineClass(this, api.TextFieldAutoSize);
  }

  static readonly CENTER = 'center';
  static readonly LEFT = 'left';
  static readonly NONE = 'none';
  static readonly RIGHT = 'right';
}

export class TextFieldType {
  static {
    defineClass(this, api.TextFieldType);
  }

  static readonly DYNAMIC = 'dynamic';
  static readonly INPUT = 'input';
}

export class TextFormatAlign {
  static {
    defineClass(this, api.TextFormatAlign);
  }

  static readonly CENTER = 'center';
  static readonly JUSTIFY = 'justify';
  static readonly LEFT = 'left';
  static readonly RIGHT = 'right';
}
