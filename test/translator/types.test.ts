import { readFileSync } from 'node:fs';
import * as helpers from '../../src/runtime/actionscript';
import { OPTIONAL_GLOBALS } from '../../src/runtime/actionscript/built-ins/optional';
import { realmOf } from '../../src/runtime/actionscript/movie';
import { ownObjectOf } from '../../src/runtime/actionscript/stage-objects';
import { Movie } from '../../src/runtime/timeline/movie';
import { textFields } from '../../src/runtime/features';
import { apiTable } from '../../src/site/build/api-table';
import { GLOBAL, apiMembers, instanceInterface } from '../../src/translator/analysis/flash-api';
import { PRIMITIVE_MEMBERS, needsHelper } from '../../src/translator/emit/host-names';
import { clipOf, importOf } from '../runtime/actionscript/play';
import { typeErrorsIn } from '../support/type-check';

describe("Flash's API", () => {
  test('is known to the translator as it is declared: run src/site/build/api-table.js', () => {
    const table = JSON.parse(readFileSync('src/translator/analysis/flash-api.json', 'utf8'));
    expect(table).toEqual(apiTable());
  });

  // A call of a declared method gets no guard, so each must be there.
  test.each([5, 6, 7, 8])('has each declared method that a SWF %i should', (swfVersion) => {
    const builtIns = Object.keys(OPTIONAL_GLOBALS).map((name) => helpers[name]);
    const stage = { width: 1, height: 1, frameRate: 1, background: '#ffffff', swfVersion } as const;
    const movie = new Movie(
      helpers.actionScriptMovie({
        ...stage,
        root: clipOf('main', {}),
        builtIns,
        features: [textFields],
      }),
    );
    const { global } = realmOf(movie)!;
    function field() {
      helpers.invoke(ownObjectOf(movie.root), 'createTextField', 'field', 1, 0, 0, 9, 9);
      return ownObjectOf(movie.root).field;
    }
    const due = (api = '') =>
      [...apiMembers(api)].filter(([, { since = 0 }]) => since <= swfVersion);
    const lacking = (owner, api: string | undefined, path: string) =>
      due(api)
        .filter(
          ([name, { parameters, isOptional }]) => parameters && !isOptional && /^\w+$/.test(name),
        )
        .flatMap(([name]) => (typeof owner?.[name] === 'function' ? [] : `${path}.${name}`));
    const missing = due(GLOBAL).flatMap(([name, { type, parameters }]) => {
      const found = helpers.get(global, name);
      if (found === undefined) return name.startsWith('_') ? [] : name;
      if (parameters) return [];
      // A field has its listeners' methods from the start, and SWF 5 cannot reach a field.
      if (name === 'TextField') return swfVersion < 6 ? [] : lacking(field(), name, name);
      return [
        ...lacking(found, type, name),
        ...lacking(found.prototype, instanceInterface(name), `${name}.prototype`),
      ];
    });
    expect(missing).toEqual([]);
  });
});

test("no member of this engine's strings, numbers or booleans is read with a bare dot", () => {
  const prototypes = [String, Number, Boolean, Object].map(({ prototype }) => prototype);
  const names = prototypes.flatMap((one) => Object.getOwnPropertyNames(one));
  expect(names.filter((name) => !PRIMITIVE_MEMBERS.has(name) && !needsHelper(name))).toEqual([
    'length',
  ]);
});

describe('a project', () => {
  const hero = clipOf('hero', {
    script: 'hero',
    place: [{ symbol: clipOf('arm', {}), name: 'arm' }],
  });
  const sign = clipOf('sign', { script: 'sign' });
  const root = clipOf('main', {
    script: 'main',
    place: [
      { symbol: hero, name: 'hero' },
      { symbol: sign, name: 'sign' },
    ],
  });
  const scripts = { hero: 'speed = 2; _parent.sign.shown = true', sign: 'speed = "slow"' };
  const main = `function spawn(x) { return { x: x, tags: ["new"] } } all = []; all.push(spawn(1));
    function first() { return all[0].tags[0] } best = first()`;

  async function errorsFor(line: string) {
    const { files } = await importOf(main, { root, scripts });
    const own = `import { Key, _root } from 'nine-stones/globals';\nexport function own(): void { Key.getCode(); ${line} }`;
    return typeErrorsIn(new Map(files).set('stage/own.ts', own));
  }

  test('knows each name by its owner, through parameters, results, fields and arrays', async () => {
    const line = `const a: number = _root.hero.speed; const b: string = _root.sign.speed;
      const c: number = _root.all.map((one) => one.x)[0] ?? _root.hero.arm._x; _root.best = b.repeat(a + c)`;
    expect(await errorsFor(line)).toEqual([]);
  });

  test('refuses each slip', async () => {
    const slips = [
      '_root.hero.gotoAndPlya(1);',
      "_root.hero._x = 'left';",
      '_root.hero.leg._x = 1;',
      "_root.hero.speed = 'slow';",
      '_root.sign.speed = 2;',
      "_root.spawn('one');",
      '_root.all[0].tags[0] = 1;',
      '_root.best = 1;',
      'Key.isDwon(Key.LEFT);',
    ];
    const errors = await errorsFor(`\n${slips.join('\n')}\n`);
    expect(errors.map((error) => error.split(' | ').at(-1))).toEqual(slips);
  });
});
