import { encode } from 'fast-png';
import type { ClipSymbol } from '../../runtime/symbols/symbol';
import { EXPOSE_PRELUDE } from '../lockstep/ruffle/external-interface';
import { publish } from '../publisher/publish';
import {
  type Action,
  DEPTHS,
  NAMES,
  PROPERTIES,
  type Plan,
  type Script,
  type Target,
  type Value,
} from './plan';
import { stageOf } from './stage';
import { FIELD_VARIABLE, FILES, LISTENER_METHODS, USES } from './uses';

/** SWF 6 has no getInstanceAtDepth, so there a display list is what the names find. */
const CHILD_BY = {
  name: { keys: NAMES.filter((name) => name === name.toLowerCase()), find: 'clip[keys[i]]' },
  depth: { keys: DEPTHS, find: 'clip.getInstanceAtDepth(keys[i])' },
};

/** `offer` makes a global function of one of USES, which traces what the use returns. */
const USES_PRELUDE = `
  _global.intervals = [];
  _global.heard = function (what) { trace("heard " + what); _root.onHeard(); };
  _global.listener = {};
  ${LISTENER_METHODS.map((name) => `listener.${name} = function () { heard("${name}"); };`).join('\n')}
  _global.use = {};
  function offer(name, run) {
    use[name] = function (clip, other, a, b) {
      if (clip._currentframe === undefined) return;
      var values = run(clip, other, a, b);
      var line = name;
      for (var i = 0; i < Number(values.length); i++) line += " " + ${shown('values[i]')};
      trace(line);
    };
  }`;

/** The plan as a SWF. It has a `snapshot()`, which ends a step and traces the display list. */
export function swfOf(plan: Plan): Uint8Array {
  const { stage, scripts } = stageOf(plan);
  const { keys, find } = CHILD_BY[plan.version < 7 ? 'name' : 'depth'];
  const actions = scripts.flatMap(actionsIn);
  const uses = new Set(actions.flatMap((action) => (action.kind === 'use' ? action.use : [])));
  const offers = [...uses].map(
    (name) => `offer("${name}", function (clip, other, a, b) { ${USES[name].actionScript} });`,
  );
  const functions = actions
    .flatMap((action) => (action.kind === 'handle' ? [action.handlerScript] : []))
    .map((script) => `_global.${script.name} = function () { ${sourceOf(script)} };`);
  const prelude = `${EXPOSE_PRELUDE}
    ${USES_PRELUDE}
    ${[...offers, ...functions].join('\n')}
    _global.fuel = ${plan.fuel};
    _global.keys = ${JSON.stringify(keys)};
    function list(clip, indent) {
      trace(indent + clip.getDepth() + " " + ${describe('clip')});
      if (typeof clip != "movieclip") return;
      for (var i = 0; i < ${keys.length}; i++) {
        var child = ${find};
        if (child == undefined) continue;
        // Asked for plain art, a clip answers with itself.
        if (child == clip) trace(indent + "  art");
        else list(child, indent + "  ");
      }
    }
    function snapshot() {
      _global.fuel = ${plan.fuel};
      list(_root, "| ");
    }
    expose("snapshot", snapshot);`;
  return publish(stage, { version: plan.version, scripts: sourcesOf(scripts), prelude });
}

/** The files that the plan's scripts load, if they load any. */
export function filesOf(plan: Plan): Map<string, Uint8Array> {
  const { stage, scripts } = stageOf(plan);
  const loads = (action: Action): boolean => action.kind === 'use' && action.use.startsWith('load');
  if (!scripts.flatMap(actionsIn).some(loads)) return new Map();
  const root = (stage.exports?.[0] as ClipSymbol | undefined) ?? stage.root;
  const part = publish({ ...stage, root }, { version: plan.version, scripts: sourcesOf(scripts) });
  return new Map([
    [FILES.movie, part],
    [FILES.picture, encode({ width: 9, height: 7, channels: 3, data: new Uint8Array(9 * 7 * 3) })],
    [FILES.variables, new TextEncoder().encode(`${FIELD_VARIABLE}=loaded`)],
  ]);
}

function sourcesOf(scripts: readonly Script[]): Record<string, string> {
  return Object.fromEntries(scripts.map((script) => [script.name, sourceOf(script)]));
}

/** A script's actions, and those of the handlers that it assigns. */
function actionsIn({ actions }: Script): Action[] {
  return actions.flatMap((action) =>
    action.kind === 'handle' ? [action, ...actionsIn(action.handlerScript)] : action,
  );
}

export function statementOf(action: Action): string {
  if (action.kind === 'global') return `${action.method}(${listOf(action.args)});`;
  const target = pathOf(action.target);
  switch (action.kind) {
    case 'call':
      return `${target}.${action.method}(${listOf(action.args)});`;
    case 'swapWith':
      return `${target}.swapDepths(${pathOf(action.other)});`;
    case 'write':
      return `${target}.${action.property} = ${listOf([action.value])};`;
    case 'handle':
      return `${target}.${action.handler} = ${action.handlerScript.name};`;
    case 'use':
      return `use.${action.use}(${target}, ${pathOf(action.other)}, ${action.a}, ${action.b});`;
    case 'look':
      return `trace("sees " + ${describe(target)});`;
  }
}

function sourceOf({ name, actions }: Script): string {
  return `trace("${name} in " + ${shown('this._target')} + " " + ${shown('this._currentframe')});
    this.lastScript = "${name}";
    if (_global.fuel-- > 0) { ${actions.map(statementOf).join(' ')} }
    trace("${name} ends");`;
}

function describe(instance: string): string {
  return PROPERTIES.map((property) => shown(`${instance}.${property}`)).join(' + " " + ');
}

/** SWF 6 and 7 spell undefined differently. This makes no call: one could end the script. */
function shown(expression: string): string {
  return `(${expression} === undefined ? "-" : ${expression})`;
}

function pathOf([start, ...names]: Target): string {
  return [start === '_parent' ? 'this._parent' : start, ...names].join('.');
}

function listOf(values: readonly Value[]): string {
  return values.map((value) => JSON.stringify(value)).join(', ');
}
