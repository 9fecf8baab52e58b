/**
 * Loading SWFs and pictures into clips and levels: `loadMovie` and `MovieClipLoader`. What a clip
 * loses and when, and the order of events, were found out by Ruffle's contributors.
 */
import { VERSION } from '../../common/player-facts';
import { announce } from '../../features/loading/arrivals';
import { empty, fill } from '../../features/loading/clips';
import { alignWithStage, closeLevel, levelAt, openLevel } from '../../features/loading/levels';
import { type FileRequest, type LoadedFile, loader } from '../../features/loading/loader';
import { timers } from '../../features/timers';
import { TIMELINE_DEPTH_OFFSET } from '../../symbols/score';
import type { Clip } from '../../timeline/clip';
import { Library, type MovieDefinition } from '../../timeline/library';
import { toText } from '../convert';
import { asClip } from '../frames';
import { set } from '../objects';
import { instanceAt, levelNamed } from '../paths';
import { running } from '../realm';
import { objectOf } from '../stage-objects';
import { type Transfer, awaitingFile, bytesOf, transfers } from '../transfers';
import { broadcast, makeBroadcaster } from './broadcaster';
import { type BuiltIn, define, defineBuiltInClass, prototypeNamed } from './define';
import { markGap } from './gaps';
import { defineClipMethods } from './movie-clip';
import { asScript, clipRequest, request, variablesIn } from './requests';

type Tell = (event: string, ...args: unknown[]) => void;

const PICTURE_DEPTH = TIMELINE_DEPTH_OFFSET + 1;

/** The last that each clip was asked for. It calls off any before it. */
const latest = new WeakMap<Clip, FileRequest>();

function load(clip: Clip, asked: FileRequest, tell: Tell = () => undefined): void {
  // Level 0 stays until its file has come, or a port would go blank at its first link to a sequel.
  const isSpared = clip === clip.movie.root;
  const isWanted = (): boolean => latest.get(clip) === asked && !clip.removed;
  const transfer: Transfer = { url: absolute(asked.url), loaded: 0, total: 0 };
  let hasStarted = false;
  latest.set(clip, asked);
  if (isSpared) awaitingFile.add(clip);

  const start = asScript(() => {
    if (!hasStarted) tell('onLoadStart');
    hasStarted = true;
  });
  function onSent(isOwnFile: boolean): void {
    if (!isWanted() || isSpared) return;
    empty(clip, () => {
      transfers.set(clip, transfer);
      // Its `load` event comes again with a SWF's frame 1, and not while it waits.
      clip.gotoAndStop(1);
      clip.isFrameless = true;
      if (isOwnFile) start();
    });
  }
  const arrive = asScript((file: LoadedFile) => {
    start();
    transfers.set(clip, transfer);
    const size = show(clip, file, asked.url);
    transfer.loaded = transfer.total = size;
    tell('onLoadProgress', size, size);
    tell('onLoadComplete', 200);
    const finish = asScript(() => {
      if (isWanted()) clip.queueEvent('data');
      tell('onLoadInit');
    });
    clip.movie.use(loader).afterNextFrame(finish);
  });
  function onEnd(file: LoadedFile | undefined): void {
    if (!isWanted()) return;
    awaitingFile.delete(clip);
    if (file?.movie && isSpared) return replaceAll(clip, file.movie, () => arrive(file));
    if (!isSpared && (file?.movie ?? file?.asPicture())) return arrive(file);
    transfer.total = -1;
    tell('onLoadError', 'URLNotFound', 0);
    if (isWanted()) closeLevel(clip);
  }
  request(asked, onEnd, onSent);
}

function absolute(url: string): string {
  return /^[a-z][a-z\d+.-]*:/i.test(url) ? url : `file:///${url.replace(/^\//, '')}`;
}

/** Puts a SWF or a picture in a clip that was emptied, and gives its size in bytes. */
function show(clip: Clip, file: LoadedFile, url: string): number {
  const picture = file.asPicture();
  if (picture) {
    clip.addScripted({ symbol: picture }, PICTURE_DEPTH);
    clip.isFrameless = false;
  }
  if (!file.movie) return file.bytes.length;
  fill(clip, new Library(file.movie));
  announce(clip.movie, file.movie);
  const [, query = ''] = /\?([^#]*)/.exec(url) ?? [];
  const swf = running.swfOf(clip);
  running.within(swf, () => {
    if (!clip.holder) set(objectOf(clip), '$version', VERSION);
    for (const [name, value] of variablesIn(query)) set(objectOf(clip), name, value);
  });
  return swf.fileSize;
}

/** A SWF in level 0 ends every other level and every timer, and sets the stage and the frame rate. */
function replaceAll(root: Clip, definition: MovieDefinition, then: () => void): void {
  const { movie } = root;
  for (const level of movie.top.children) if (level !== root) unload(level as Clip);
  empty(root, () => {
    movie.use(timers).restart(() => Object.assign(movie, { definition }));
    alignWithStage(root);
    then();
  });
}

function unload(clip: Clip): void {
  latest.delete(clip);
  empty(clip, () => {
    transfers.delete(clip);
    if (!latest.has(clip)) closeLevel(clip);
  });
}

/** The clip that a reference, a path or a level's number means. A level can be made for the purpose. */
function clipToLoad(target: unknown, mayOpen: boolean): Clip | undefined {
  const { movie, activation } = running;
  const level = typeof target === 'string' ? levelNamed(target) : target;
  if (typeof level !== 'number') return asClip(instanceAt(activation.clip, target));
  return (mayOpen ? openLevel : levelAt)(movie, Math.trunc(level));
}

export const movieLoading: BuiltIn = () => {
  defineClipMethods({
    loadMovie: (clip, address, method) =>
      toText(address) === '' ? unload(clip) : load(clip, clipRequest(address, method)),
    unloadMovie: (clip) => unload(clip),
  });
  markGap('loading', prototypeNamed('MovieClip'), 'loadMovie');

  defineBuiltInClass('MovieClipLoader', {
    construct() {
      define(this, { _listeners: [this] });
    },
    members: {
      loadClip(url: unknown, target: unknown) {
        if (typeof url !== 'string') return false;
        const clip = clipToLoad(target, true);
        const tell: Tell = (event, ...args) =>
          void broadcast(this, event, [clip && objectOf(clip), ...args]);
        if (clip) load(clip, { url }, tell);
        else if (typeof target === 'number')
          request({ url }, () => tell('onLoadError', 'URLNotFound', 0));
        return clip !== undefined || typeof target === 'number';
      },
      unloadClip(target: unknown) {
        const clip = clipToLoad(target, false);
        if (clip) unload(clip);
        return clip !== undefined;
      },
      getProgress(target: unknown) {
        const clip = clipToLoad(target, false);
        const { loaded, total } = clip ? bytesOf(clip) : { loaded: 0, total: 0 };
        return { bytesLoaded: loaded, bytesTotal: Math.max(total, 0) };
      },
    },
  });
  makeBroadcaster(prototypeNamed('MovieClipLoader'));
  markGap('loading', running.global, 'MovieClipLoader');
};
