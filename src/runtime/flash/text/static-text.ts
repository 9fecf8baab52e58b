import type { StaticTextSymbol } from '../../features/text/symbols';
import * as api from '../api';
import { DisplayObject } from '../display/display-object';
import { PEER } from '../engine/peer';
import { defineClass, NULL } from '../language';

/** Only a timeline makes one. */
export class StaticText extends DisplayObject {
  static {
    defineClass(this, api.StaticText);
  }

  get text(): string {
    const { runs } = this[PEER].instance.symbol as StaticTextSymbol;
    return (
      runs.map(({ text, y }, at) => (y === (runs[at - 1]?.y ?? y) ? text : `\n${text}`)).join('') ||
      NULL
    );
  }
}
