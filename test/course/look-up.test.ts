import { Movie, type MovieDefinition, circle, shape, stillClip } from '../../src/runtime';
import * as helpers from '../../src/runtime/actionscript';
import { OPTIONAL_GLOBALS } from '../../src/runtime/actionscript/built-ins/optional';
import { realmOf } from '../../src/runtime/actionscript/movie';
import * as features from '../../src/runtime/features';
import { clip, holding, layer, stageOf } from '../../src/course/lessons/set';
import { AS_IMPORTED, BY_HAND, type Table } from '../../src/course/look-up';

/** The names in these columns of some tables, and in the code of their notes. */
function namesIn(tables: Table[], column: 'flash' | 'runtime'): Set<string> {
  const rows = tables.flatMap(({ topics }) => Object.values(topics).flat());
  const code = rows.flatMap((row) => [row[column], row.note?.match(/`[^`]*`/g)]);
  return new Set(code.join(' ').match(/[\w$]+/g));
}

const lacking = (names: string[], found: Set<string>) => names.filter((name) => !found.has(name));

test('all that nine-stones/features exports has a row', () => {
  expect(Object.keys(features)).toContain('masks');
  expect(lacking(Object.keys(features), namesIn([BY_HAND], 'runtime'))).toEqual([]);
});

test('all that nine-stones/actionscript exports has a row', () => {
  expect(Object.keys(helpers)).toContain('toNumber');
  expect(lacking(Object.keys(helpers), namesIn([AS_IMPORTED], 'runtime'))).toEqual([]);
});

test('all that a script finds on _global has a row', () => {
  const optional = Object.keys(OPTIONAL_GLOBALS).map((name) => helpers[name]);
  const stage = { ...stageOf(clip('main', 1)), swfVersion: 8, builtIns: optional };
  const builtIns = Object.getOwnPropertyNames(
    realmOf(new Movie(helpers.actionScriptMovie(stage)))!.global,
  );
  expect(builtIns).toContain('SharedObject');
  expect(lacking(builtIns, namesIn([BY_HAND, AS_IMPORTED], 'flash'))).toEqual([]);
});

describe.each(BY_HAND.topics['Made in the editor, with no script'])(
  '$flash',
  ({ runtime, note }) => {
    const disc = (radius: number) => [shape(circle(0, 0, radius), '#000000')];
    const given = {
      picture: features.picture,
      glow: features.glow,
      lamp: stillClip('lamp', { draw: disc(2) }),
      keyframes: [{ frame: 1, draw: disc(2) }],
      bitmap: { name: 'wall', width: 9, height: 9, source: 'wall.png' },
      from: disc(2),
      to: disc(4),
      runs: [{ text: 'Go', font: { name: '_sans' }, size: 12, color: '#000000', x: 0, y: 0 }],
      bounds: { left: 0, top: 0, right: 9, bottom: 9 },
      sound: { name: 'win', source: 'win.mp3', duration: 100 },
    };

    test('plays with the feature that its note names, and is refused without', () => {
      const made = new Function(...Object.keys(given), `return ${runtime}`)(
        ...Object.values(given),
      );
      const [, kind, feature] = /^A (\w+).*List `(\w+)`/.exec(note!)!;
      const top = {
        layer: made,
        keyframe: layer('top', made),
        symbol: holding('top', { symbol: made }),
      }[kind];
      const floor = holding('floor', { symbol: stillClip('floor', { draw: disc(9) }) });
      const stage: MovieDefinition = stageOf(clip('main', 1, top, floor));
      const faultsWith = (listed) => {
        const faults: unknown[] = [];
        const note = (fault: unknown) => faults.push(fault);
        try {
          new Movie(
            { ...stage, features: listed },
            { listeners: { warning: note, error: note } },
          ).tick();
        } catch (error) {
          note(error);
        }
        return faults;
      };
      expect(faultsWith([features[feature]])).toEqual([]);
      expect(faultsWith([])).toHaveLength(1);
    });
  },
);
