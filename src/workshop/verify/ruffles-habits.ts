// Runs inside the port's frame.
import { native } from '../../runtime/actionscript/built-ins/define';
import { realmOf } from '../../runtime/actionscript/movie';
import { get, set } from '../../runtime/actionscript/objects';
import type { ScriptFunction } from '../../runtime/actionscript/value';
import { isField } from '../../runtime/features/text/focus';
import type { Feature } from '../../runtime/timeline/feature';

/**
 * Where Ruffle departs from Flash's manual, the port follows Flash. Under comparison it follows
 * Ruffle, or the first such place would hide every real difference after it.
 */
export const rufflesHabits: Feature = {
  start: (movie) => ({
    created(instance) {
      // Its fields do not scroll to keep the caret in sight.
      if (isField(instance)) instance.revealCaret = () => undefined;
      const realm = instance.holder ? undefined : realmOf(movie);
      realm?.enter('of the player', movie.root, undefined, () =>
        drawUndefinedLines(realm.prototypes.get('MovieClip')),
      );
    },
  }),
};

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
