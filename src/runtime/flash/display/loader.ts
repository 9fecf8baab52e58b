import { announce } from '../../features/loading/arrivals';
import { type LoadedFile, loader } from '../../features/loading/loader';
import { bitmapIn } from '../../features/loading/media';
import type { MovieDefinition } from '../../timeline/library';
import * as api from '../api';
import { BLANK, isFlashMovie } from '../engine/engine';
import { detach, insert } from '../engine/family';
import { preload } from '../engine/linkage';
import { PEER, type Peer } from '../engine/peer';
import {
  HOME,
  addressOf,
  announceFailure,
  announceProgress,
  announceStatus,
  fetchFile,
} from '../engine/requests';
import { Timeline } from '../engine/timeline';
import { dispatch } from '../events/dispatch';
import { Event } from '../events/event';
import { defineClass, required } from '../language';
import type { URLRequest } from '../net/url-request';
import type { LoaderContext } from '../system/application-domain';
import type { ByteArray } from '../utils/byte-array';
import { Bitmap } from './bitmap';
import { BitmapData } from './bitmap-data';
import { BLANK_SYMBOL, type DisplayObject } from './display-object';
import { DisplayObjectContainer, timelineOf } from './display-object-container';
import { FACTS, LoaderInfo, MOVIE_URL, SWF_TYPE } from './loader-info';

/** Loads a picture or an ActionScript 3 movie from among the title's own files. */
export class Loader extends DisplayObjectContainer {
  static {
    defineClass(this, api.Loader);
  }

  /** @internal */
  static override readonly [BLANK_SYMBOL] = BLANK;
  readonly #info = new LoaderInfo();
  #cancel: (() => void) | undefined;

  constructor() {
    super();
    timelineOf(this).isAwaitingChildren = false;
    this.#info[FACTS].loader = this;
  }

  get contentLoaderInfo(): LoaderInfo {
    return this.#info;
  }

  get content(): DisplayObject {
    return this.#info.content;
  }

  /** @gap plays no ActionScript 1 or 2 movie */
  load(request: URLRequest, _context: LoaderContext | null = null): void {
    const url = addressOf(request);
    this.#start();
    this.#cancel = fetchFile(request, (file) => {
      if (file) return this.#show(file, /^[a-z]+:/i.test(url) ? url : HOME + url);
      announceStatus(this.#info, 0);
      announceFailure(this.#info, 2035, 'URL Not Found.', url);
    });
  }

  /** @gap shows a picture, but cannot play a SWF */
  loadBytes(bytes: ByteArray, _context: LoaderContext | null = null): void {
    const file = { bytes: required(bytes, 'bytes').bytes.slice() };
    const { engine } = this[PEER];
    let isWanted = true;
    this.#start();
    this.#cancel = () => (isWanted = false);
    engine.movie
      .use(loader)
      .afterNextFrame(
        () => isWanted && engine.run(() => this.#show(file, `${MOVIE_URL}/[[DYNAMIC]]/1`)),
      );
  }

  close(): void {
    this.#cancel?.();
  }

  unload(): void {
    const instance = this.#info[FACTS].content?.[PEER].instance;
    this.#info[FACTS] = { loader: this, size: 0, parameters: [] };
    if (!instance) return;
    if (instance.holder === timelineOf(this)) detach(instance);
    dispatch(this.#info, new Event(Event.UNLOAD));
  }

  /** @gap stops the playheads and their sounds, but not timers and listeners */
  unloadAndStop(_collect: boolean = true): void {
    const { content } = this.#info[FACTS];
    if (content instanceof DisplayObjectContainer) content.stopAllMovieClips();
    for (const plugin of this[PEER].engine.movie.plugins)
      if (content instanceof DisplayObjectContainer) plugin.emptying?.(timelineOf(content));
    this.unload();
  }

  #start(): void {
    this.#cancel?.();
    Loader.prototype.unload.call(this);
  }

  #show({ bytes, movie }: Pick<LoadedFile, 'bytes' | 'movie'>, url: string): void {
    const [info, { engine }] = [this.#info, this[PEER]];
    const facts = info[FACTS];
    const isPlayable = movie && isFlashMovie(movie);
    const picture = movie ? undefined : bitmapIn(bytes, url);
    facts.size = movie ? (movie.fileSize ?? 1) : bytes.length;
    announceProgress(info, facts.size);
    if (info[FACTS] !== facts) return;
    if (!picture && !isPlayable) {
      engine.movie.warn(
        `"${url}" is neither a picture nor an ActionScript 3 movie that has become source`,
      );
      return announceFailure(info, 2124, 'Loaded file is an unknown type.', url);
    }
    if (picture) preload(engine.movie, [picture]);
    facts.url = url;
    facts.stage = movie ?? picture;
    facts.contentType = picture ? /^data:([^;]*)/.exec(picture.source)?.[1] : SWF_TYPE;
    facts.parameters = [...new URLSearchParams(url.split('?')[1])];
    const finish = (): void => {
      if (info[FACTS] !== facts) return;
      dispatch(info, new Event(Event.INIT));
      announceStatus(info, 0);
      dispatch(info, new Event(Event.COMPLETE));
    };
    const peer = picture
      ? new Bitmap(BitmapData.of(picture))[PEER]
      : this.#open(movie as MovieDefinition);
    peer.loaderInfo = info;
    facts.content = peer.object;
    if (!peer.instance.holder) insert(timelineOf(this), peer.instance, 0);
    if (picture) finish();
    else engine.afterFrame.push(finish);
  }

  /** Its document class is constructed on no display list, as in Flash. */
  #open(definition: MovieDefinition): Peer {
    const { engine } = this[PEER];
    const library = engine.linkage.libraryFor(definition);
    announce(engine.movie, definition);
    engine.movie.admit(library);
    const peer = engine.create(definition.root, library);
    peer.loaderInfo = this.#info;
    if (peer.instance instanceof Timeline) peer.instance.sitsOut = false;
    engine.construct(peer);
    return peer;
  }
}
