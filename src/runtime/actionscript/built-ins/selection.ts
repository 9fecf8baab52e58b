/** `Selection`: the focus, and what is selected in the field that has it. */
import { focus, isField } from '../../features/text/focus';
import { textFields } from '../../features/text/text-fields';
import type { Instance } from '../../timeline/instance';
import { familyOf } from '../../timeline/removal';
import { dotPath } from '../addresses';
import { toInteger, toText } from '../convert';
import { notify, runScript } from '../functions';
import { instanceAt } from '../paths';
import { running } from '../realm';
import { ownObjectOf } from '../stage-objects';
import { instanceIn, isMissing } from '../value';
import { makeBroadcaster } from './broadcaster';
import { type BuiltIn, defineObject } from './define';
import { placeOfVariable } from './field-scripts';

/** Before fields had names, scripts knew them by their variables. */
function variablePath(
  clip: Instance | undefined,
  variable: string | undefined,
): string | undefined {
  const [holder, name] = clip && variable ? placeOfVariable(clip, variable) : [];
  return instanceIn(holder) && `${dotPath(instanceIn(holder))}.${name}`;
}

function variablePathOf(instance: Instance): string | undefined {
  return isField(instance) ? variablePath(instance._parent, instance.variable) : undefined;
}

function focusNamed(target: unknown): Instance | undefined {
  const { activation, movie } = running;
  const named = instanceAt(activation.clip, target);
  const path = named ? undefined : variablePath(activation.clip, toText(target));
  return path ? familyOf(movie.top).find((one) => variablePathOf(one) === path) : named;
}

export const selectionObject: BuiltIn = (realm) => {
  const { movie } = realm;
  const [keyboard, fields] = [movie.use(focus), movie.use(textFields)];
  const selection = defineObject('Selection', {
    getBeginIndex: () => fields.focused?.selection?.start ?? -1,
    getEndIndex: () => fields.focused?.selection?.end ?? -1,
    getCaretIndex: () => fields.focused?.selection?.caret ?? -1,
    getFocus() {
      const { target } = keyboard;
      if (!target) return null;
      return (target.placement.name === undefined && variablePathOf(target)) || dotPath(target);
    },
    setFocus(...args: unknown[]) {
      if (isMissing(args[0])) return args.length > 0 && keyboard.set(undefined);
      const target = focusNamed(args[0]);
      return target !== undefined && keyboard.set(target);
    },
    setSelection(...args: unknown[]) {
      const [anchor, caret = Infinity] = args.map(toInteger);
      if (anchor !== undefined) fields.focused?.select(anchor, caret);
    },
  });
  makeBroadcaster(selection);

  keyboard.listeners.add((before, after) => {
    const tell = (): void =>
      void runScript(realm, 'Selection.onSetFocus', () => {
        const objects = [before, after].map((one) => (one ? ownObjectOf(one) : null));
        notify(selection, 'broadcastMessage', ['onSetFocus', ...objects]);
      });
    if (movie.queue.isRunning) tell();
    else
      movie.queue.push({
        clip: movie.root,
        frame: movie.root._currentframe,
        run: tell,
        isFunction: true,
      });
  });
};
