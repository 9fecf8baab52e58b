// The rows about imported scripts need no input, so each is a function that gives one line: all
// that it traced. Ruffle runs them all in one movie for each version of SWF.
import { Movie, stillClip } from '../../src/runtime';
import * as helpers from '../../src/runtime/actionscript';
import { clip, holding, layer, stageOf } from '../../src/course/lessons/set';
import type { Entry } from '../../src/course/look-up/entry';
import { publish } from '../../src/workshop/publisher/publish';
import { type Player, type Probe, probed } from './look-up-probes';

const KEYS = {
  flash: '§; for (key in o) trace(key)',
  runtime: '§; for (key of keysOf(o)) trace(key)',
  stock: '§; for (key in o) trace(key)',
};
const ON_CLIP = (name: string) => ({
  flash: `§; trace(${name})`,
  runtime: `§; trace(clip.${name})`,
  stock: `§; trace(this.${name})`,
});
const HERO = {
  runtime: 'create(Hero, 5)',
  stock: 'new Hero(5)',
};

/** A row that is not here is a value, and is traced. */
export const SCRIPT_PROBES: Record<string, Probe> = {
  'o = { list: [1, 2] }': '§; trace(o.list && o.list.join())',
  'g = function () { return arguments.length; }': '§; trace(g(0, 0, 0))',
  'o.x = 5': '§; trace(o.x); o = missing; §',
  'o[key] = o[key] * 2': '§; trace(o.x)',
  'delete o[key]': KEYS,
  'for (key in o) trace(key)': '§',
  'g(n)': 'trace(§); g = missing; trace(§)',
  'try { throw 5; } catch (e) { trace(e); }': '§',
  'while (n > 2) n--': '§; trace(n)',
  'eval("mc")': 'trace(§ == mc)',
  'set("row" + n, 5)': ON_CLIP('row7'),
  'with (o) { x = 5; }': '§; trace(o.x)',
  '_global.lives = 3': {
    flash: '§; trace(lives)',
    runtime: "§; trace(getVariable(clip, 'lives'))",
    stock: '§; trace(lives)',
  },
  'nextFrame()': ON_CLIP('_currentframe'),
  'list.sortOn("x")': '§; trace(list[0].x)',
  'o.addProperty("size", g, null)': '§; trace(o.size)',
  'ASSetPropFlags(o, "x", 1)': KEYS,
  'AsBroadcaster.initialize(o)': {
    flash: '§; o.addListener({ hit: function () { trace(1); } }); o.broadcastMessage("hit")',
    runtime: "§; o.addListener(object({ hit: fn(() => trace(1)) })); o.broadcastMessage('hit')",
    stock: "§; o.on('hit', () => trace(1)); o.dispatchEvent('hit')",
  },
  'SharedObject.getLocal("game").data.best = 5': {
    flash: '§; trace(SharedObject.getLocal("game").data.best)',
    runtime: "§; trace(SharedObject.getLocal('game').data.best)",
    stock: '§; trace(JSON.parse(localStorage.game).best)',
  },
  'o = new LoadVars(); o.decode("x=a+b")': '§; trace(o.x)',
  'MovieClip.prototype.hop = g': '§; trace(mc.hop())',
  'class Elf extends Hero { function Elf() { super(5); } }': {
    flash: '',
    runtime: 'var Elf; §; trace(create(Elf).size)',
    stock: 'var Elf; §; trace(new Elf().size)',
  },
  'Hero(o)': {
    flash: '',
    runtime: `var plain = §; o = ${HERO.runtime}; trace((§).size); trace(plain)`,
    stock: `var plain = §; o = ${HERO.stock}; trace((§).size); trace(plain)`,
  },
};

const VARIABLES = `var missing, n = 7, a = 0 / 0, b = a, word = "beetle", key = "x";
  var o = object({}); o.x = 1; o.y = 2;
  var list = array([object({ x: 9 }), object({ x: 10 })]);
  var g = fn(function (given) { return 40 + (given || 0); });
  var Hero = fn(function (size) { this.size = size; });`;
/** ActionScript and plain JavaScript need no wrappers. */
const PLAIN_VARIABLES = VARIABLES.replace(/\b(object|array|fn)\(/g, '(');

const versionOf = ({ note = '' }: Entry) =>
  Number(/^SWF ([78])\./.exec(note)?.[1] ?? 6) as 6 | 7 | 8;
const codeOf = ({ flash }: Entry, player: Player, code: string) =>
  probed(SCRIPT_PROBES[flash] ?? 'trace(§)', player, code);

const stage = stageOf(
  clip(
    'main',
    2,
    layer('actions', { frame: 1, script: 'main' }),
    holding('mc', { symbol: stillClip('mc', {}), name: 'mc' }),
  ),
);

/** Each row traces two lines: with its code, and with `undefined` in its place. */
export function swfOfScripts(rows: readonly Entry[]) {
  const run = (row: Entry, code: string) => `(function () {
    ${PLAIN_VARIABLES} var lines = [];
    function say(value) { lines.push(typeof value == "undefined" ? "undefined" : String(value)); }
    ${codeOf(row, 'flash', code).replaceAll('trace(', 'say(')};
    results.push(lines.join());
  })();`;
  return ([6, 7, 8] as const).map((version) => {
    const members = rows.filter((row) => versionOf(row) === version);
    // The runs without come first, since some rows leave their mark on the movie.
    const main = `without = results = []; ${members.map((row) => run(row, 'undefined')).join('')}
      results = []; ${members.map((row) => run(row, row.flash)).join('')}
      for (i = 0; i < results.length; i++) { trace(results[i]); trace(without[i]); }`;
    return { members, swf: publish(stage, { version, scripts: { main } }) };
  });
}

/** A row is played with only the built-in that its note says to list. */
function builtInsOf({ note = '' }: Entry) {
  return [...note.matchAll(/List `(\w+)`/g)].map(([, name]) => helpers[name]);
}

export function importedTraces(row: Entry): string {
  const lines: string[] = [];
  const main = (self, globals) => {
    const code = codeOf(row, 'runtime', row.runtime!);
    const names = code
      .match(/\w+/g)!
      .filter((name) => name !== 'function' && globals[name] !== undefined);
    const given = {
      ...Object.fromEntries(names.map((name) => [name, globals[name]])),
      ...helpers,
      clip: self,
      mc: self.mc,
    };
    new Function(...Object.keys(given), `${VARIABLES} ${code}`)(...Object.values(given));
  };
  const definition = helpers.actionScriptMovie({
    ...stage,
    swfVersion: versionOf(row),
    builtIns: builtInsOf(row),
    scripts: { main },
  });
  const add = (line: unknown) => lines.push(String(line));
  new Movie(definition, { listeners: { trace: add, error: add } });
  return lines.join();
}

/** For `playOnStock`, whose first line it becomes. */
export function plainScript(row: Entry): string {
  return `const lines = []; this.mc = mc;
    ((trace, console = { log: trace }) => {
      ${PLAIN_VARIABLES} ${codeOf(row, 'stock', row.stock!)}
    })((value) => lines.push(String(value)));
    trace(lines.join())`;
}
