import type { ClipSymbol, Keyframe, Layer, Placement } from '../../runtime/symbols/symbol';
import { Cursor } from './cursor';
import { type Track, instanceLayers, needsIsNew, stackedLayers } from './layers';
import type { Library } from './library';
import { orderKeyframes } from './order';
import { readCue, readStreams } from './sounds';
import { addTo, compact } from './tidy';
import type { Life, Timeline } from './timeline';
import { keysOf } from './tweens';

/** Makes a clip of a timeline. `where` is how notes speak of it. */
export function readClip(
  timeline: Timeline,
  name: string,
  where: string,
  library: Library,
): ClipSymbol {
  return new ClipReader(timeline, name, where, library).read();
}

class ClipReader {
  /** Its scripts refer to it, so it exists before its layers do. */
  private readonly symbol: ClipSymbol & { layers: readonly Layer[] };
  private readonly scriptNames = new Map<Uint8Array, string>();

  constructor(
    private readonly timeline: Timeline,
    name: string,
    private readonly where: string,
    private readonly library: Library,
  ) {
    this.symbol = { kind: 'clip', name, frames: timeline.frames, layers: [] };
  }

  read(): ClipSymbol {
    const { timeline, library } = this;
    for (const { frame, message } of timeline.faults)
      library.file.note('damage', this.at(frame), message);
    const labels = new Map(timeline.labels.map((key) => [`${key.frame} ${key.label}`, key]));
    const hasScripts = !library.file.isActionScript3;
    this.symbol.layers = [
      ...stackedLayers('labels', [...labels.values()]),
      ...stackedLayers('init actions', hasScripts ? this.initScripts() : []),
      ...stackedLayers('actions', hasScripts ? this.frameScripts() : []),
      ...stackedLayers('order', hasScripts ? this.orders() : []),
      ...stackedLayers('sounds', this.sounds()),
      ...stackedLayers('stream', this.streams()),
      ...instanceLayers(this.tracks(), timeline.frames),
    ];
    return this.symbol;
  }

  private frameScripts(): Keyframe[] {
    const { symbol } = this;
    return this.timeline.scripts
      .filter(({ code }) => code[0])
      .map(({ frame, code }) => {
        const origin = { kind: 'frame', symbol, frame } as const;
        const script = this.library.scripts.add(`${symbol.name} frame${frame}`, [code], origin);
        this.scriptNames.set(code, script);
        return { frame, script };
      });
  }

  private orders(): Keyframe[] {
    const { timeline, scriptNames, library } = this;
    return orderKeyframes(
      timeline.happenings,
      (code) => scriptNames.get(code),
      () => library.hearsRemovals,
    );
  }

  private initScripts(): Keyframe[] {
    const { symbol, library } = this;
    const byFrame = new Map<number, string[]>();
    const lenders = this.timeline === library.main ? library.lenders.ofClips(library) : [];
    const inits = [
      ...lenders.flatMap((owner) =>
        owner.main.initScripts.map((init) => ({ ...init, frame: 1, owner })),
      ),
      ...this.timeline.initScripts.map((init) => ({ ...init, owner: library })),
    ];
    for (const { frame, id, code, owner } of inits) {
      const sprite = owner.exportedClip(id);
      const words = `${sprite?.name.replace(/^__Packages\./, '') ?? symbol.name} init`;
      const origin = compact({ kind: 'init' as const, symbol, frame, sprite });
      addTo(byFrame, frame, library.scripts.add(words, [code], origin));
    }
    return [...byFrame].map(([frame, initScripts]) => ({ frame, initScripts }));
  }

  private sounds(): Keyframe[] {
    const { library } = this;
    return this.timeline.sounds.flatMap(({ frame, id, cue }) => {
      const sound = library.sound(id);
      const how = library.file.attempt(this.at(frame), 'A sound', () => readCue(new Cursor(cue)));
      return sound && how ? [{ frame, sound: { sound, ...how } }] : [];
    });
  }

  private streams(): Keyframe[] {
    const { streamHead, streamBlocks, frames } = this.timeline;
    const { library } = this;
    if (!streamHead || streamBlocks.length === 0) return [];
    const streams = library.file.attempt(this.where, 'The streamed sound', () =>
      readStreams(streamHead, streamBlocks, this.symbol.name, library.file),
    );
    return (streams ?? []).flatMap(({ first, last, sound }): Keyframe[] => {
      library.list('sound', sound, 0);
      const start: Keyframe = { frame: first, sound: { sound, sync: 'stream' } };
      return last < frames ? [start, { frame: last + 1 }] : [start];
    });
  }

  private tracks(): Track[] {
    const latest = new Map<number, Track>();
    return this.timeline.lives.flatMap((life) => {
      const track = this.trackOf(life, latest.get(life.depth));
      if (track) latest.set(life.depth, track);
      return track ?? [];
    });
  }

  private trackOf(life: Life, earlier: Track | undefined): Track | undefined {
    const { library } = this;
    const { depth, clipDepth, last, name } = life;
    const { frame } = life.moves[0];
    const symbol = library.symbol(life.id, this.at(frame));
    if (!symbol) return undefined;
    const owner = name || symbol.name;

    const identity = compact({ symbol, name });
    const [first, ...later] = keysOf(life.moves);
    const isNew = needsIsNew(identity, frame, earlier) || undefined;
    const placement: Placement = compact({ ...identity, isNew, ...first.pose });
    const handlers = library.file.isActionScript3 ? [] : life.handlers;
    const own = library.scripts.addHandlers(owner, handlers, (events) => ({
      kind: 'instance',
      symbol: this.symbol,
      frame,
      placement,
      events,
    }));
    Object.assign(placement, own, library.buttonHandlers.get(symbol));
    const keys = later.map(({ pose, ...key }) => ({ ...key, placement: { ...identity, ...pose } }));
    return { depth, clipDepth, last, keys: [{ frame, placement, tween: first.tween }, ...keys] };
  }

  private at(frame: number): string {
    return `${this.where}, frame ${frame}`;
  }
}
