/** Writes what `runtime/features/packs/format.ts` describes. */
import {
  Edges,
  NUMBERS_PER_EDGE,
  SCALES,
  Step,
  type SymbolsHeader,
  Tag,
  columnOf,
} from '../../../runtime/features/packs/format';
import type { Path } from '../../../runtime/symbols/art';
import { isMedia, isPath, isPicture } from './data';

/** Past this, a step between two numbers would no longer be exact. */
const LARGEST_WHOLE = 2 ** 48;
/** What it costs to change a column's scale, in bits. */
const CHANGE_OF_SCALE = 4;

/** What the packs of one movie share. Each map gives a number, in the order of first use. */
export interface Numbering {
  /** The objects that must keep their identity. */
  readonly isEntry: (value: object) => boolean;
  readonly entries: Map<object, number>;
  readonly pictures: Map<string, number>;
  readonly sounds: Map<string, number>;
  /** What is written in an entry's place. */
  readonly outlines: ReadonlyMap<object, object>;
}

export function packSymbols(value: object, numbering: Numbering): Buffer {
  const writer = new Writer(numbering);
  writer.value('', value);
  return writer.finish();
}

export function withHeader(header: unknown, body: readonly Uint8Array[]): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...body]);
}

function numberIn<Key>(numbers: Map<Key, number>, key: Key): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}

function isWholeAt(value: number, scale: number): boolean {
  const whole = Math.round(value * scale);
  return whole / scale === value && Math.abs(whole) < LARGEST_WHOLE;
}

class Column {
  readonly bytes: number[] = [];
  last = 0;
  scale = 0;

  put(whole: number): void {
    let rest = whole;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push(128 + (rest % 128));
    this.bytes.push(rest);
  }

  signed(whole: number): void {
    this.put(whole < 0 ? -2 * whole - 1 : 2 * whole);
  }
}

class Writer {
  private readonly columns: Column[] = [];
  private readonly tags = new Map<string, Column>();
  private readonly details = new Map<string, Column>();
  private readonly strings = new Map<string, number>();
  private readonly forms = new Map<string, number>();
  private edges = new Edges();

  constructor(private readonly numbering: Numbering) {}

  finish(): Buffer {
    const header: SymbolsHeader = {
      strings: [...this.strings.keys()],
      forms: [...this.forms.keys()].map((form) => JSON.parse(form) as string[]),
      columns: this.columns.map(({ bytes }) => bytes.length),
    };
    return withHeader(
      header,
      this.columns.map(({ bytes }) => Uint8Array.from(bytes)),
    );
  }

  value(key: string, value: unknown): void {
    const tags = this.column(this.tags, key);
    if (typeof value === 'number') return this.number(tags, this.column(this.details, key), value);
    if (typeof value === 'string') return this.text(tags, this.column(this.details, key), value);
    if (typeof value !== 'object' || value === null)
      return tags.put([undefined, null, false, true].indexOf(value as never));
    const { isEntry, entries, outlines } = this.numbering;
    if (!isEntry(value)) return this.contents(key, value);
    const number = entries.get(value);
    tags.put(number === undefined ? Tag.entry : Tag.reference);
    if (number === undefined) {
      entries.set(value, entries.size);
      this.edges = new Edges();
      return this.contents('entry', outlines.get(value) ?? value);
    }
    const detail = this.column(this.details, key);
    detail.signed(number - Math.round(detail.last));
    detail.last = number;
  }

  private column(columns: Map<string, Column>, key: string): Column {
    let column = columns.get(key);
    if (!column) {
      columns.set(key, (column = new Column()));
      this.columns.push(column);
    }
    return column;
  }

  private number(tags: Column, detail: Column, value: number): void {
    let [best, bestStep, leastBits] = [-1, 0, Infinity];
    SCALES.forEach((scale, index) => {
      const step = Math.round(value * scale) - Math.round(detail.last * scale);
      if (!isWholeAt(value, scale) || Math.abs(step) > LARGEST_WHOLE) return;
      const bits = Math.log2(1 + Math.abs(step)) + (index === detail.scale ? 0 : CHANGE_OF_SCALE);
      if (bits < leastBits) [best, bestStep, leastBits] = [index, step, bits];
    });
    tags.put(best < 0 ? Tag.spelt : Tag.number + best);
    if (best < 0) return this.string(detail, String(value));
    detail.signed(bestStep);
    detail.last = value;
    detail.scale = best;
  }

  private text(tags: Column, detail: Column, text: string): void {
    const { pictures, sounds } = this.numbering;
    const [tag, files] = isPicture(text) ? [Tag.picture, pictures] : [Tag.sound, sounds];
    const isFile = files.has(text) || isMedia(text);
    tags.put(isFile ? tag : Tag.string);
    if (isFile) detail.put(numberIn(files, text));
    else this.string(detail, text);
  }

  private string(detail: Column, text: string): void {
    const isNew = !this.strings.has(text);
    const number = numberIn(this.strings, text);
    detail.put(isNew ? 0 : number + 1);
  }

  private contents(key: string, value: object): void {
    const tags = this.column(this.tags, key);
    if (!Array.isArray(value)) {
      const fields = value as Record<string, unknown>;
      const form = Object.keys(fields).filter((name) => fields[name] !== undefined);
      tags.put(Tag.object + numberIn(this.forms, JSON.stringify(form)));
      for (const name of form) this.value(columnOf(name, form, key), fields[name]);
      return;
    }
    const scale = isPath(value) ? SCALES.findIndex((one) => isOnGrid(value, one)) : -1;
    tags.put(scale < 0 ? Tag.array : Tag.path);
    const detail = this.column(this.details, key);
    detail.put(value.length);
    if (scale < 0) return value.forEach((item) => this.value(`${key}[]`, item));
    detail.put(scale);
    this.path(value as Path, SCALES[scale] as number);
  }

  private path(path: Path, scale: number): void {
    const { edges } = this;
    const { numbers } = edges;
    const [steps, moves, lengths] = ['step', 'move', 'length'].map((name) =>
      this.column(this.details, `path ${name}`),
    ) as [Column, Column, Column];
    const whole = (value: number): number => Math.round(value * scale);
    let [x, y, homeX, homeY] = [0, 0, 0, 0];
    for (const segment of path) {
      const [fromX, fromY, isCurve] = [x, y, segment[0] === 'Q'];
      const [controlX, controlY] = isCurve ? [whole(segment[1]), whole(segment[2])] : [NaN, NaN];
      [x, y] = [whole(segment.at(-2) as number), whole(segment.at(-1) as number)];
      if (segment[0] === 'M') {
        [homeX, homeY] = [x, y];
        const earlier = edges
          .from(x, y)
          ?.findLast(
            (at) => at % NUMBERS_PER_EDGE === 0 && numbers[at] === x && numbers[at + 1] === y,
          );
        steps.put(earlier === undefined ? Step.move : Step.moveBack);
        if (earlier === undefined) [x - fromX, y - fromY].forEach((length) => moves.signed(length));
        else moves.put((numbers.length - earlier) / NUMBERS_PER_EDGE);
        continue;
      }
      const isSame = (at: number): boolean =>
        numbers[at + 4] === x &&
        numbers[at + 5] === y &&
        (isCurve
          ? numbers[at + 2] === controlX && numbers[at + 3] === controlY
          : Number.isNaN(numbers[at + 2]));
      const known = edges.from(fromX, fromY)?.findIndex(isSame) ?? -1;
      if (known >= 0) {
        steps.put(Step.known + known);
        continue;
      }
      edges.add(fromX, fromY, controlX, controlY, x, y);
      const isHome = x === homeX && y === homeY;
      const straight = isHome
        ? Step.lineHome
        : y === fromY
          ? Step.across
          : x === fromX
            ? Step.down
            : Step.line;
      const step = isCurve ? (isHome ? Step.curveHome : Step.curve) : straight;
      steps.put(step);
      if (isCurve) lengths.signed(controlX - fromX);
      if (isCurve) lengths.signed(controlY - fromY);
      if (!isHome && step !== Step.down) lengths.signed(x - (isCurve ? controlX : fromX));
      if (!isHome && step !== Step.across) lengths.signed(y - (isCurve ? controlY : fromY));
    }
  }
}

function isOnGrid(path: readonly (readonly unknown[])[], scale: number): boolean {
  return path.every(
    (segment) =>
      segment.length === (segment[0] === 'Q' ? 5 : 3) &&
      /^[MLQ]$/.test(segment[0] as string) &&
      segment.every(
        (value, at) => at === 0 || (typeof value === 'number' && isWholeAt(value, scale)),
      ),
  );
}
