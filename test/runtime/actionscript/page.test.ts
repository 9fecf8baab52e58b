// What passes between an imported movie and its page, with no browser.
import { Movie, stillClip } from '../../../src/runtime';
import { page } from '../../../src/runtime/features/page';
import { publish } from '../../../src/workshop/publisher/publish';
import { imported } from '../../workshop/project/imported';

async function play(main: string, supplies = {}, version: 6 | 7 | 8 = 8) {
  const hero = { symbol: stillClip('hero', {}), name: 'hero' };
  const root = stillClip('main', { script: 'main', place: [hero] });
  const stage = { width: 100, height: 100, frameRate: 12, background: '#ffffff', root } as const;
  const { movie: definition } = await imported(publish(stage, { version, scripts: { main } }));
  const supplying = { start: (movie) => (Object.assign(movie.use(page), { supplies }), {}) };
  const traces: string[] = [];
  const movie = new Movie(
    { ...definition, features: [...definition.features, supplying] },
    { listeners: { trace: (text) => traces.push(text) } },
  );
  return { movie, traces, vars: movie.root.vars };
}

describe('vars', () => {
  test("are the scripts' own variables, to read, list, set and delete", async () => {
    const { vars, traces } = await play(`
      score = 5; bag = ["key"]; gone = 1;
      function tell(word) { trace(word + score + bag + typeof gone); }`);
    expect(Object.keys(vars).sort()).toEqual(['$version', 'bag', 'gone', 'score', 'tell']);
    expect([vars.score, [...vars.bag], 'score' in vars, 'other' in vars]).toEqual([
      5,
      ['key'],
      true,
      false,
    ]);
    vars.score += 1;
    vars.bag.push('map');
    delete vars.gone;
    vars.tell('is ');
    expect(traces).toEqual(['is 6key,mapundefined']);
  });

  test('ignore letter case before SWF 7', async () => {
    const { vars } = await play('hiScore = 5;', {}, 6);
    vars.HISCORE++;
    expect([vars.hiscore, Object.keys(vars)]).toEqual([6, ['$version', 'hiScore']]);
  });

  test('belong to their own movie, whichever ran last', async () => {
    const script = 'function who() { return _root.name; }';
    const [one, other] = [await play(script), await play(script)];
    [one.vars.name, other.vars.name] = ['one', 'other'];
    expect([one.vars.who(), other.vars.who(), one.vars.hero._parent]).toEqual([
      'one',
      'other',
      one.vars,
    ]);
  });

  test('tell the player of a change', async () => {
    const { movie, vars } = await play('');
    const update = jest.fn();
    movie.listen({ update });
    vars.hero._x = 12;
    expect([movie.root.clip('hero')._x, update.mock.calls.length]).toEqual([12, 1]);
  });
});

test.each([
  ['trace(lives + 1); trace(lives == 5)', ['51', 'true']],
  ['n = 2; if (random(1) == 0) n = _root.lives; trace(n == 5)', ['true']],
  ['if (lives == undefined) lives = 3; trace(lives == 5); trace(lives - 1)', ['true', '4']],
  ['if (typeof lives == "undefined") lives = 3; trace(lives == 5)', ['true']],
  ['if (!_root.lives) _root.lives = 3; trace(lives == 5)', ['true']],
  ['lives = lives || 3; trace(lives == 5)', ['true']],
  ['lives = lives != undefined ? lives : 3; trace(lives == 5)', ['true']],
])('a FlashVar is text before frame 1: %s', async (script, traces) => {
  expect((await play(script, { flashVars: { lives: '5' } })).traces).toEqual(traces);
});

test('fscommand reaches the function that is supplied, and needs none', async () => {
  const script = 'this.getURL("FSCommand:quit"); this.getURL("fscommand:score", 12); trace("on");';
  const fscommand = jest.fn();
  await play(script, { fscommand });
  expect(fscommand.mock.calls).toEqual([
    ['quit', ''],
    ['score', '12'],
  ]);
  expect((await play(script)).traces).toEqual(['on']);
});

describe('ExternalInterface', () => {
  const EI = 'var ei = flash.external.ExternalInterface;';

  test('is not available until functions are supplied', async () => {
    const script = `${EI} trace(ei.available); trace(ei.call("f")); trace(ei.addCallback("g", null, function () {}));`;
    expect((await play(script)).traces).toEqual(['false', 'null', 'false']);
    expect((await play(script, { functions: { f: () => 1 } })).traces).toEqual([
      'true',
      '1',
      'true',
    ]);
  });

  test('finds no name that the page has not listed', async () => {
    const names = ['constructor', 'toString', '__proto__', 'eval', 'f.call', 'f()'];
    const script = EI + names.map((name) => `trace(ei.call("${name}", "1"));`).join('');
    const f = jest.fn();
    expect((await play(script, { functions: { f } })).traces).toEqual(names.map(() => 'null'));
    expect(f).not.toHaveBeenCalled();
  });

  test('hands over copies of plain data, and nothing that leads anywhere', async () => {
    const save = jest.fn((given) => {
      given.list.push('changed');
      return { rank: 2, names: ['Ann'], run: () => 1, process, when: new Date(5) };
    });
    const { traces } = await play(
      `${EI} data = { list: [1, "a"], clip: hero, f: function () {} }; data.self = data;
      got = ei.call("save", data);
      trace([data.list, got.rank, got.names.join("+"), got.run, got.process, got.when.getTime()]);
      trace(got.constructor == Object);`,
      { functions: { save } },
    );
    const [[given]] = save.mock.calls;
    expect(given).toEqual({ list: [1, 'a', 'changed'], clip: null, f: null, self: given });
    expect(traces).toEqual(['1,a,2,Ann,null,null,5', 'true']);
  });

  test("a callback runs on its object, with the page's values", async () => {
    const { movie } = await play(
      `${EI} function add(n) { return [this._name, n + 1]; } add(1); ei.addCallback("add", hero, add);`,
      { functions: {} },
    );
    expect(movie.use(page).callbacks.get('add')('4')).toEqual(['hero', '41']);
  });
});
