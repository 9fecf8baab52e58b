/** Reads what `format.ts` describes. */
import type { Path, Segment } from '../../symbols/art';
import { dataUri } from '../loading/media';
import {
  Edges,
  type Instalment,
  type MediaHeader,
  NUMBERS_PER_EDGE,
  SCALES,
  Step,
  type SymbolsHeader,
  Tag,
  columnOf,
} from './format';

const NEW_LINE = 10;

function split<Header>(bytes: Uint8Array): [header: Header, body: Uint8Array] {
  const end = bytes.indexOf(NEW_LINE);
  return [
    JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as Header,
    bytes.subarray(end + 1),
  ];
}

export function unpackMedia(bytes: Uint8Array): string[] {
  const [files, body] = split<MediaHeader>(bytes);
  let at = 0;
  return files.map(([type, length]) => dataUri(type, body.subarray(at, (at += length))));
}

/** What the packs of one movie refer to. */
export interface Store {
  readonly entries: unknown[];
  /** By an entry's number, the object that is to become it. */
  readonly shells?: ReadonlyMap<number, object>;
  readonly pictures: readonly string[];
  /** Without these, the symbols have no sounds. */
  readonly sounds?: readonly string[];
}

export function unpackSymbols(bytes: Uint8Array, store: Store): Instalment {
  return new Reader(...split<SymbolsHeader>(bytes), store).value('') as Instalment;
}

class Column {
  last = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private at: number,
  ) {}

  /** Seven bits to a byte, the lowest first. */
  next(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  /** Odd numbers stand for those below zero. */
  signed(): number {
    const folded = this.next();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }
}

class Reader {
  private readonly tags = new Map<string, Column>();
  private readonly details = new Map<string, Column>();
  private opened = 0;
  private openedBytes = 0;
  private stringsMet = 0;
  private edges = new Edges();

  constructor(
    private readonly header: SymbolsHeader,
    private readonly body: Uint8Array,
    private readonly store: Store,
  ) {}

  value(key: string): unknown {
    const tag = this.column(this.tags, key).next();
    if (tag >= Tag.object) return this.object(this.header.forms[tag - Tag.object] ?? [], key);
    if (tag <= Tag.true) return [undefined, null, false, true][tag];
    if (tag === Tag.entry) return this.entry();
    const detail = this.column(this.details, key);
    if (tag >= Tag.number) {
      const scale = SCALES[tag - Tag.number] as number;
      return (detail.last = (Math.round(detail.last * scale) + detail.signed()) / scale);
    }
    if (tag === Tag.reference)
      return this.store.entries[(detail.last = Math.round(detail.last) + detail.signed())];
    const number = detail.next();
    if (tag === Tag.path) return this.path(number, SCALES[detail.next()] as number);
    if (tag === Tag.picture) return this.store.pictures[number];
    if (tag === Tag.sound) return this.store.sounds?.[number];
    if (tag === Tag.array) {
      const [items, inner] = [new Array<unknown>(), `${key}[]`];
      while (items.length < number) items.push(this.value(inner));
      return items;
    }
    // A string that is met for the first time is the table's next.
    const text = this.header.strings[number === 0 ? this.stringsMet++ : number - 1];
    return tag === Tag.string ? text : Number(text);
  }

  private column(columns: Map<string, Column>, key: string): Column {
    let column = columns.get(key);
    if (!column) {
      columns.set(key, (column = new Column(this.body, this.openedBytes)));
      this.openedBytes += this.header.columns[this.opened++] ?? 0;
    }
    return column;
  }

  private object(form: readonly string[], outer: string): object {
    const object: Record<string, unknown> = {};
    for (const key of form) {
      const value = this.value(columnOf(key, form, outer));
      if (this.store.sounds || (key !== 'sound' && key !== 'sounds')) object[key] = value;
    }
    return object;
  }

  private entry(): unknown {
    const { entries, shells } = this.store;
    const number = entries.push(undefined) - 1;
    this.edges = new Edges();
    const [value, shell] = [this.value('entry'), shells?.get(number)];
    return (entries[number] = shell
      ? Object.defineProperties(shell, Object.getOwnPropertyDescriptors(value))
      : value);
  }

  private path(length: number, scale: number): Path {
    const { edges } = this;
    const { numbers } = edges;
    const [steps, moves, lengths] = ['step', 'move', 'length'].map((name) =>
      this.column(this.details, `path ${name}`),
    ) as [Column, Column, Column];
    const path: Segment[] = [];
    let [x, y, homeX, homeY] = [0, 0, 0, 0];
    while (path.length < length) {
      const step = steps.next();
      if (step <= Step.moveBack) {
        const at =
          step === Step.moveBack ? numbers.length - NUMBERS_PER_EDGE * moves.next() : undefined;
        homeX = x = at === undefined ? x + moves.signed() : (numbers[at] as number);
        homeY = y = at === undefined ? y + moves.signed() : (numbers[at + 1] as number);
        path.push(['M', x / scale, y / scale]);
        continue;
      }
      let [controlX, controlY] = [NaN, NaN];
      if (step >= Step.known) {
        const at = edges.from(x, y)?.[step - Step.known] as number;
        [controlX, controlY] = [numbers[at + 2] as number, numbers[at + 3] as number];
        [x, y] = [numbers[at + 4] as number, numbers[at + 5] as number];
      } else {
        const [fromX, fromY] = [x, y];
        if (step === Step.curve || step === Step.curveHome) {
          controlX = x += lengths.signed();
          controlY = y += lengths.signed();
        }
        const isHome = step >= Step.lineHome;
        if (step !== Step.down) x = isHome ? homeX : x + lengths.signed();
        if (step !== Step.across) y = isHome ? homeY : y + lengths.signed();
        edges.add(fromX, fromY, controlX, controlY, x, y);
      }
      path.push(
        Number.isNaN(controlX)
          ? ['L', x / scale, y / scale]
          : ['Q', controlX / scale, controlY / scale, x / scale, y / scale],
      );
    }
    return path;
  }
}
