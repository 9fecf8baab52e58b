import type { Art, Shape } from '../../../runtime/timeline/art';
import { poseOf } from '../../../runtime/timeline/score';
import type { ButtonSymbol, Placement } from '../../../runtime/timeline/symbol';
import { Bytes } from '../bytes';
import { type Characters, placeTag, timelineTags } from './frames';
import { type CodeOf, buttonActions } from './handlers';
import { Tag, alphaTransform, matrix, tag } from './records';
import { shapeBody } from './shapes';
import { fontBody, textBody } from './text';

export interface Sound {
  readonly rate: 11025 | 22050 | 44100;
  /** One channel. */
  readonly samples: Int16Array;
}

const MAX_ID = 0xffff;
const BUTTON_STATES = ['up', 'over', 'down', 'hit'] as const;
const RATE_CODES = { 11025: 1, 22050: 2, 44100: 3 };
const LITTLE_ENDIAN_PCM = 3;
const NOTHING: Shape = { kind: 'shape', path: [['M', 0, 0]] };

/** A SWF's numbered characters. Each is defined once, after those that it uses. */
export class Dictionary implements Characters {
  readonly tags = new Bytes();
  private readonly ids = new Map<unknown, number>();
  private count = 0;

  constructor(readonly codeOf: CodeOf) {}

  idOf({ symbol, on }: Placement): number {
    if (symbol.kind === 'graphic') return this.art(symbol.art);
    // A SWF keeps a button's handlers in its definition, so each set of handlers needs its own.
    if (symbol.kind === 'button') {
      const key = `${this.once(symbol, () => this.ids.size)} ${JSON.stringify(on)}`;
      return this.once(key, () => this.button(symbol, on));
    }
    if (symbol.kind !== 'clip') throw new Error(`Symbol "${symbol.name}" cannot be published`);
    return this.once(symbol, () => this.sprite(symbol.frames, timelineTags(symbol, this)));
  }

  sound({ rate, samples }: Sound): number {
    const [is16Bit, isStereo] = [true, false];
    const body = new Bytes().bits(4, LITTLE_ENDIAN_PCM).bits(2, RATE_CODES[rate]);
    body.bits(1, is16Bit, isStereo).u32(samples.length);
    for (const sample of samples) body.u16(sample);
    return this.define(Tag.DefineSound, body);
  }

  /** Gives a character the name by which `attachMovie` and `attachSound` find it. */
  export(name: string, id: number): void {
    this.tags.append(tag(Tag.ExportAssets, new Bytes().u16(1).u16(id).string(name)));
  }

  /** A one-frame clip of the given characters, bottom first. */
  group(ids: readonly number[]): number {
    const tags = new Bytes();
    ids.forEach((id, index) => tags.append(placeTag(index + 1, { id: new Bytes().u16(id) })));
    return this.sprite(1, tags.append(tag(Tag.ShowFrame)).append(tag(Tag.End)));
  }

  /** Shapes alone make one character. Text cannot join them, so art with text becomes a group. */
  private art(art: readonly Art[]): number {
    return this.once(art, () => {
      const ids: number[] = [];
      const run: Shape[] = [];
      const endRun = (): void => {
        const [first, ...rest] = run.splice(0);
        if (first) ids.push(this.define(Tag.DefineShape3, shapeBody([first, ...rest])));
      };
      for (const item of art.length > 0 ? art : [NOTHING]) {
        if (item.kind === 'shape') {
          run.push(item);
          continue;
        }
        endRun();
        ids.push(this.define(Tag.DefineEditText, textBody(item, this.font(item.bold ?? false))));
      }
      endRun();
      return ids.length === 1 && ids[0] ? ids[0] : this.group(ids);
    });
  }

  private font(bold: boolean): number {
    return this.once(`font ${bold}`, () => this.define(Tag.DefineFont2, fontBody(bold)));
  }

  private button(symbol: ButtonSymbol, on: Placement['on']): number {
    const records = new Bytes();
    BUTTON_STATES.forEach((state, index) => {
      const art = state === 'hit' ? symbol.hit.filter((a) => a.kind === 'shape') : symbol[state];
      if (art.length === 0) return;
      const [id, depth] = [this.art(art), index + 1];
      records
        .u8(1 << index)
        .u16(id)
        .u16(depth);
      records.append(matrix(poseOf({}))).append(alphaTransform(1));
    });
    records.u8(0);
    const actions = buttonActions(on, this.codeOf);
    const body = new Bytes().u8(0).u16(actions.length > 0 ? records.length + 2 : 0);
    return this.define(Tag.DefineButton2, body.append(records).append(actions));
  }

  private sprite(frames: number, tags: Bytes): number {
    return this.define(Tag.DefineSprite, new Bytes().u16(frames).append(tags));
  }

  private define(code: number, body: Bytes): number {
    if (++this.count > MAX_ID) throw new RangeError(`A SWF holds ${MAX_ID} characters at most`);
    this.tags.append(tag(code, new Bytes().u16(this.count).append(body)));
    return this.count;
  }

  private once(key: unknown, make: () => number): number {
    const id = this.ids.get(key) ?? make();
    this.ids.set(key, id);
    return id;
  }
}
