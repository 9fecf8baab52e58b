/** Plays a timeline's tags through once, as Flash would, and records each instance's life. */
import { UNCHANGED } from '../../runtime/symbols/color';
import { IDENTITY } from '../../runtime/symbols/matrix';
import { Tag } from '../format';
import { Cursor } from './cursor';
import type { CharacterKind, SwfFile } from './file';
import { Damage, checkLimit } from './limits';
import type { Happening } from './order';
import { type PlaceOrder, readPlaceOrder, withoutDefaults } from './placements';
import type { Look } from './poses';
import type { Handler } from './scripts';
import type { StreamBlock } from './sounds';
import type { RawTag, TagList } from './tags';
import { isSame } from './tidy';

export interface Move {
  readonly frame: number;
  readonly look: Look;
}

/** One instance, from its placing to its removal. */
export interface Life {
  readonly id: number;
  readonly depth: number;
  readonly clipDepth?: number;
  readonly name?: string;
  readonly handlers: readonly Handler[];
  /** Scripts cannot see a shape, a shape tween or static text. */
  readonly isArt: boolean;
  /** The first is its placing. Each differs from the one before. */
  readonly moves: [Move, ...Move[]];
  last: number;
}

export type OnFrame<T> = T & { readonly frame: number };

const ART: readonly (CharacterKind | undefined)[] = ['shape', 'morph', 'text', 'bitmap'];
const AS_DEFINED: Look = {
  matrix: IDENTITY,
  color: UNCHANGED,
  ratio: 0,
  isHidden: false,
  effects: undefined,
};
const STOP = Uint8Array.of(0x07, 0);

export class Timeline {
  readonly frames: number;
  readonly lives: readonly Life[];
  readonly labels: OnFrame<{ label: string }>[] = [];
  readonly scenes: { name: string; frame: number }[] = [];
  readonly scripts: OnFrame<{ code: Uint8Array }>[] = [];
  readonly initScripts: OnFrame<{ id: number; code: Uint8Array }>[] = [];
  readonly sounds: OnFrame<{ id: number; cue: Uint8Array }>[] = [];
  /** In the order of their tags. */
  readonly happenings: OnFrame<Happening>[] = [];
  readonly streamBlocks: StreamBlock[] = [];
  /** To be told only if the movie uses this timeline. */
  readonly faults: OnFrame<{ message: string }>[] = [];
  streamHead?: Uint8Array;

  private frame = 1;
  private readonly born: Life[] = [];
  /** The latest life at each depth, which may be over. */
  private readonly latest = new Map<number, Life>();

  constructor(
    { tags, isEnded }: TagList,
    statedFrames: number,
    private readonly file: SwfFile,
  ) {
    const shown = tags.filter(({ code }) => code === Tag.ShowFrame).length;
    const hasUnfinishedFrame = statedFrames > shown && tags.at(-1)?.code !== Tag.ShowFrame;
    this.frames = Math.max(1, hasUnfinishedFrame ? shown + 1 : shown);
    checkLimit('frames', this.frames);
    for (const tag of tags) {
      if (this.frame > this.frames) break;
      try {
        this.run(tag);
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        this.fault(`A tag was left out, because ${error.message}.`);
      }
    }
    // With no End tag, Flash waits on the last frame for more, and does not loop.
    if (!isEnded && this.frames > 1) this.scripts.push({ frame: this.frames, code: STOP });
    this.lives = this.born.filter(({ moves, last }) => last >= moves[0].frame);
    for (const { moves, last } of this.lives) file.budget.spend('poses', last - moves[0].frame + 1);
    file.budget.spend('poses', this.frames);
  }

  private run(tag: RawTag): void {
    const { frame, file } = this;
    const input = new Cursor(tag.body);
    switch (tag.code) {
      case Tag.ShowFrame:
        this.frame++;
        break;
      case Tag.PlaceObject:
      case Tag.PlaceObject2:
      case Tag.PlaceObject3:
        this.obey(readPlaceOrder(tag, file));
        break;
      case Tag.RemoveObject:
      case Tag.RemoveObject2:
        if (tag.code === Tag.RemoveObject) input.u16();
        this.remove(this.showingAt(input.u16()));
        break;
      case Tag.FrameLabel:
        this.labels.push({ frame, label: file.text(input.string()) });
        break;
      case Tag.DefineSceneAndFrameLabelData:
        if (file.isActionScript3) this.readSceneLabels(input);
        break;
      case Tag.DoAction:
        this.scripts.push({ frame, code: tag.body });
        if (tag.body[0]) this.happenings.push({ frame, kind: 'script', code: tag.body });
        break;
      case Tag.DoInitAction:
        this.initScripts.push({ frame, id: input.u16(), code: input.rest() });
        break;
      case Tag.StartSound:
        this.sounds.push({ frame, id: input.u16(), cue: input.rest() });
        break;
      case Tag.SoundStreamHead:
      case Tag.SoundStreamHead2:
        this.streamHead ??= tag.body;
        break;
      case Tag.SoundStreamBlock:
        this.streamBlocks.push({ frame, body: tag.body });
    }
  }

  private obey(order: PlaceOrder): void {
    const { id, depth } = order;
    const occupant = this.showingAt(depth);
    if (!order.isMove) {
      // As in Flash, a timeline cannot place an instance over another.
      if (id !== undefined && !occupant) this.place(id, order, AS_DEFINED);
    } else if (occupant?.isArt && id !== undefined && id !== occupant.id && this.isArt(id)) {
      // Only art can be swapped for other art. It takes over the old one's look and masking.
      const { look } = occupant.moves.at(-1) as Move;
      this.remove(occupant);
      this.place(id, { ...order, name: occupant.name, clipDepth: occupant.clipDepth }, look);
    } else if (occupant) {
      this.move(occupant, order, (occupant.moves.at(-1) as Move).look);
    }
  }

  private place(id: number, order: PlaceOrder, base: Look): void {
    const { depth, name, handlers = [] } = order;
    const kind = this.file.characters.get(id)?.kind;
    if (!kind) return this.fault(`Symbol ${id} is placed, but the file does not define it.`);
    const isArt = this.isArt(id);
    const clipDepth = order.clipDepth || undefined;
    const earlier = this.latest.get(depth);
    const goesOn =
      isArt &&
      earlier?.id === id &&
      earlier.last === this.frame - 1 &&
      earlier.name === name &&
      earlier.clipDepth === clipDepth;
    const life: Life = goesOn
      ? earlier
      : {
          id,
          depth,
          clipDepth,
          name,
          handlers: kind === 'clip' ? handlers : [],
          isArt,
          moves: [{ frame: this.frame, look: base }],
          last: 0,
        };
    if (!goesOn) this.born.push(life);
    if (!isArt) this.happenings.push({ frame: this.frame, kind: 'place', depth });
    life.last = this.frames;
    this.latest.set(depth, life);
    this.move(life, order, base);
  }

  private move({ id, moves }: Life, order: PlaceOrder, base: Look): void {
    const { matrix = base.matrix, color = base.color, ratio = base.ratio } = order;
    const isMorph = this.file.characters.get(id)?.kind === 'morph';
    const { isHidden = base.isHidden } = order;
    const effects = withoutDefaults({ ...base.effects, ...order.effects });
    const look = { matrix, color, ratio: isMorph ? ratio : 0, isHidden, effects };
    if (moves.at(-1)?.frame === this.frame) moves.pop();
    if (!isSame(moves.at(-1)?.look, look)) moves.push({ frame: this.frame, look });
  }

  private remove(life: Life | undefined): void {
    if (!life) return;
    life.last = this.frame - 1;
    if (!life.isArt) this.happenings.push({ frame: this.frame, kind: 'remove', depth: life.depth });
    if (life.moves.length > 1 && life.moves.at(-1)?.frame === this.frame) life.moves.pop();
  }

  private showingAt(depth: number): Life | undefined {
    const life = this.latest.get(depth);
    return life && life.last >= this.frame ? life : undefined;
  }

  private isArt(id: number): boolean {
    return ART.includes(this.file.characters.get(id)?.kind);
  }

  /** An ActionScript 3 movie keeps its main timeline's labels in one tag, after its scenes. */
  private readSceneLabels(input: Cursor): void {
    for (const isLabels of [false, true]) {
      for (let left = input.varint(); left > 0; left--) {
        this.file.budget.spend('tags');
        const [frame, label] = [input.varint() + 1, this.file.text(input.string())];
        if (frame > this.frames) continue;
        if (isLabels) this.labels.push({ frame, label });
        else this.scenes.push({ name: label, frame });
      }
    }
  }

  private fault(message: string): void {
    this.faults.push({ frame: this.frame, message });
  }
}
