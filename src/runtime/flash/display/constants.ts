/** The words and numbers that the display classes take. */
import * as api from '../api';
import { type uint, defineClass } from '../language';

export class BitmapDataChannel {
  static {
    defineClass(this, api.BitmapDataChannel);
  }

  static readonly RED: uint = 1;
  static readonly GREEN: uint = 2;
  static readonly BLUE: uint = 4;
  static readonly ALPHA: uint = 8;
}

export class BlendMode {
  static {
    defineClass(this, api.BlendMode);
  }

  static readonly ADD = 'add';
  static readonly ALPHA = 'alpha';
  static readonly DARKEN = 'darken';
  static readonly DIFFERENCE = 'difference';
  static readonly ERASE = 'erase';
  static readonly HARDLIGHT = 'hardlight';
  static readonly INVERT = 'invert';
  static readonly LAYER = 'layer';
  static readonly LIGHTEN = 'lighten';
  static readonly MULTIPLY = 'multiply';
  static readonly NORMAL = 'normal';
  static readonly OVERLAY = 'overlay';
  static readonly SCREEN = 'screen';
  static readonly SUBTRACT = 'subtract';
}

export class CapsStyle {
  static {
    defineClass(this, api.CapsStyle);
  }

  static readonly NONE = 'none';
  static readonly ROUND = 'round';
  static readonly SQUARE = 'square';
}

export class GradientType {
  static {
    defineClass(this, api.GradientType);
  }

  static readonly LINEAR = 'linear';
  static readonly RADIAL = 'radial';
}

export class GraphicsPathCommand {
  static {
    defineClass(this, api.GraphicsPathCommand);
  }

  static readonly NO_OP: uint = 0;
  static readonly MOVE_TO: uint = 1;
  static readonly LINE_TO: uint = 2;
  static readonly CURVE_TO: uint = 3;
  static readonly WIDE_MOVE_TO: uint = 4;
  static readonly WIDE_LINE_TO: uint = 5;
  static readonly CUBIC_CURVE_TO: uint = 6;
}

export class GraphicsPathWinding {
  static {
    defineClass(this, api.GraphicsPathWinding);
  }

  static readonly EVEN_ODD = 'evenOdd';

  /** @gap fills as EVEN_ODD does */
  static readonly NON_ZERO = 'nonZero';
}

export class InterpolationMethod {
  static {
    defineClass(this, api.InterpolationMethod);
  }

  static readonly RGB = 'rgb';

  /** @gap mixes colours as RGB does */
  static readonly LINEAR_RGB = 'linearRGB';
}

export class JointStyle {
  static {
    defineClass(this, api.JointStyle);
  }

  static readonly BEVEL = 'bevel';
  static readonly MITER = 'miter';
  static readonly ROUND = 'round';
}

export class LineScaleMode {
  static {
    defineClass(this, api.LineScaleMode);
  }

  static readonly HORIZONTAL = 'horizontal';
  static readonly NONE = 'none';
  static readonly NORMAL = 'normal';
  static readonly VERTICAL = 'vertical';
}

export class PixelSnapping {
  static {
    defineClass(this, api.PixelSnapping);
  }

  static readonly ALWAYS = 'always';
  static readonly AUTO = 'auto';
  static readonly NEVER = 'never';
}

export class SpreadMethod {
  static {
    defineClass(this, api.SpreadMethod);
  }

  static readonly PAD = 'pad';
  static readonly REFLECT = 'reflect';
  static readonly REPEAT = 'repeat';
}

export class StageAlign {
  static {
    defineClass(this, api.StageAlign);
  }

  static readonly TOP = 'T';
  static readonly BOTTOM = 'B';
  static readonly LEFT = 'L';
  static readonly RIGHT = 'R';
  static readonly TOP_LEFT = 'TL';
  static readonly TOP_RIGHT = 'TR';
  static readonly BOTTOM_LEFT = 'BL';
  static readonly BOTTOM_RIGHT = 'BR';
}

export class StageDisplayState {
  static {
    defineClass(this, api.StageDisplayState);
  }

  static readonly FULL_SCREEN = 'fullScreen';
  static readonly FULL_SCREEN_INTERACTIVE = 'fullScreenInteractive';
  static readonly NORMAL = 'normal';
}

export class StageQuality {
  static {
    defineClass(this, api.StageQuality);
  }

  static readonly BEST = 'best';
  static readonly HIGH = 'high';
  static readonly LOW = 'low';
  static readonly MEDIUM = 'medium';
}

export class StageScaleMode {
  static {
    defineClass(this, api.StageScaleMode);
  }

  static readonly EXACT_FIT = 'exactFit';
  static readonly NO_BORDER = 'noBorder';
  static readonly NO_SCALE = 'noScale';
  static readonly SHOW_ALL = 'showAll';
}
