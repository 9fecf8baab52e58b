// Runs inside the port's frame.
import { native } from '../../runtime/actionscript/built-ins/define';
import { realmOf } from '../../runtime/actionscript/movie';
import { get, set } from '../../runtime/actionscript/objects';
import { ownObjectOf } from '../../runtime/actionscript/stage-objects';
import { type ScriptFunction, linkOf } from '../../runtime/actionscript/value';
import { nineSlice } from '../../runtime/features/nine-slice';
import { Mixer } from '../../runtime/features/sound/mixer';
import { isField } from '../../runtime/features/text/focus';
import { TextFields } from '../../runtime/features/text/text-fields';
import { Timers } from '../../runtime/features/timers';
import { Engine, type Manners, isFlashMovie } from '../../runtime/flash/engine/engine';
import { isWithin } from '../../runtime/symbols/geometry';
import { apply } from '../../runtime/symbols/matrix';
import { scoreOf } from '../../runtime/symbols/score';
import { Button } from '../../runtime/timeline/button';
import { Clip } from '../../runtime/timeline/clip';
import type { Feature, Plugin } from '../../runtime/timeline/feature';
import { Graphic } from '../../runtime/timeline/graphic';
import type { Instance } from '../../runtime/timeline/instance';

/** Far less than a twip in pixels, or than a microsecond. */
const HAIR = 1e-4;

const RUFFLES_MANNERS: Manners = {
  // It has read the whole file before a script can listen.
  tellsOfProgress: false,
  // The clock that we give it cannot learn of a change, so its rate is fixed too.
  changesFrameRate: false,
  repeatsCrossings: true,
  failureTexts: { 2032: 'Error #2032: Stream Error', 2035: 'Movie loader error' },
};

/**
 * Where Ruffle departs from Flash's manual, the port follows Flash. Under comparison it follows
 * Ruffle, or the first such place would hide every real difference after it.
 */
export const rufflesHabits: Feature = {
  start(movie) {
    movie.plugins.forEach(adjust);
    movie.listen({ feature: adjust });
    // A button lights up under a press that began elsewhere, which in Flash only a menu's item does.
    movie.pointer.isPassingOver = () => false;
    // It scales nine slices evenly. Started now, that feature cannot bring its own kinds back later.
    movie.use(nineSlice);
    return {
      kinds: { graphic: Graphic, clip: Clip, button: Button },
      created(instance) {
        // Its fields do not scroll to keep the caret in sight.
        if (isField(instance)) instance.revealCaret = () => undefined;
        if (instance instanceof Graphic) hitInWholeTwips(instance);
        if (instance.isScriptable && !(instance instanceof Clip)) holdByIdentity(instance);
        const realm = instance === movie.root ? realmOf(movie) : undefined;
        realm?.enter('of the player', movie.root, undefined, () => {
          drawUndefinedLines(realm.prototypes.get('MovieClip'));
        });
        if (realm) initialiseEarly(movie.root);
      },
    };
  },
};

function adjust(plugin: Plugin): void {
  if (plugin instanceof TextFields) plugin.passesThroughFields = false;
  if (plugin instanceof Engine) Object.assign(plugin.manners, RUFFLES_MANNERS);
  // Ruffle's sounds keep the time of a sound card, and it is given none.
  if (plugin instanceof Mixer) plugin.elapsed = () => 0;
  // It gives ActionScript 3 a channel however many are taken.
  if (plugin instanceof Mixer && isFlashMovie(plugin.movie.definition))
    plugin.mostVoices = Infinity;
  // Its timers count each frame in whole microseconds, and so fall behind.
  if (plugin instanceof Timers) {
    const exact = (): number => Reflect.get(Timers.prototype, 'frameTime', plugin);
    const get = (): number => Math.floor(exact() * 1000 + HAIR) / 1000;
    Object.defineProperty(plugin, 'frameTime', { get, configurable: true });
  }
}

/**
 * Ruffle rounds a point to the shape's own twips, and counts the left and bottom edges as outside.
 * A check box of Flash MX stretches one pixel over its whole label, so it loses several at its left.
 */
function hitInWholeTwips(graphic: Graphic): void {
  const covers = graphic.covers.bind(graphic);
  graphic.covers = (point) => {
    const onStage = apply(graphic.stageMatrix, point);
    const [x, y] = graphic.globalToLocal(onStage);
    return covers([x - HAIR, y + HAIR]) && isWithin(graphic.stageBounds, onStage);
  };
}

/** Ruffle runs init scripts as it loads, so the clips that they make are there to hear of frame 1. */
function initialiseEarly(root: Clip): void {
  const { movie, symbol } = root;
  movie.clips.add(root);
  for (const { due, name } of scoreOf(symbol).initScripts)
    if (due === 1) movie.runInitScript(root, name);
  movie.flush();
  for (const clip of [...movie.clips].reverse()) if (clip !== root) clip.advance();
}

/** In Flash a variable holds a field or a button by its path, as it does a clip. In Ruffle it keeps the old one. */
function holdByIdentity(instance: Instance): void {
  const link = realmOf(instance.movie) && linkOf(ownObjectOf(instance));
  if (link) Object.assign(link, { current: () => instance, dangle: () => undefined });
}

/** `lineStyle(undefined)` puts the pen away in Flash, and draws a hairline in Ruffle. */
function drawUndefinedLines(clipPrototype: unknown): void {
  const lineStyle = get(clipPrototype, 'lineStyle') as ScriptFunction | undefined;
  if (!lineStyle) return;
  function withHairline(this: unknown, ...args: unknown[]): unknown {
    const given = args.map((arg, at) => (at === 0 ? (arg ?? 0) : arg));
    return Reflect.apply(lineStyle as ScriptFunction, this, given);
  }
  set(clipPrototype, 'lineStyle', native(withHairline));
}
