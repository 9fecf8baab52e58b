import { Movie } from '../../src/runtime/timeline/movie';
import { importOf } from '../runtime/actionscript/play';
import { typeErrorsIn } from '../support/type-check';
import { loaded } from '../workshop/project/imported';

function started(movie: ReturnType<typeof loaded>['movie']) {
  const traces: string[] = [];
  return { traces, movie: new Movie(movie, { listeners: { trace: (text) => traces.push(text) } }) };
}

/** Puts an owner's TypeScript where the script has `trace("here")`. */
async function tracesWith(source: string, own: string) {
  const { files, text } = await importOf(source);
  const changed = new Map(files).set(
    'stage/main.scripts.ts',
    text('stage/main.scripts.ts').replace("trace('here');", own),
  );
  expect(typeErrorsIn(changed)).toEqual([]);
  return started(loaded(changed).movie).traces;
}

test("an owner's ordinary TypeScript works on the movie's values", async () => {
  const source = `list = [3, 1, 2]; spot = { x: 1 }; twice = function (n) { return n }; trace("here");
    list.sort(); trace(list); trace(spot); for (key in spot) trace(key); trace(twice.call(null, 4))`;
  const own = `for (const n of _root.list) trace(n);
    trace([..._root.list].length);
    _root.list = [..._root.list.map((n) => n * 10).filter((n) => n > 10), 100];
    _root.spot = { x: 2 };
    _root.twice = (n) => n * 2;`;
  expect(await tracesWith(source, own)).toEqual([
    '3',
    '1',
    '2',
    '3',
    '100,20,30',
    '[object Object]',
    'x',
    '8',
  ]);
});

test("the movie's own scripts still see only Flash's arrays", async () => {
  const source = `list = [1]; name = "ma" + "p"; trace([typeof list.map, typeof list[name], typeof list.indexOf]);
    for (key in list) trace(key); trace("here")`;
  expect(await tracesWith(source, '')).toEqual(['undefined,undefined,undefined', '0']);
});

test('a class may have a constant that is written with Math', async () => {
  const { movie, text } = await importOf(`
    if (!_global.Turn) { _global.Turn = function () {}; _global.Turn.WHOLE = ${2 * Math.PI}; }
    trace(Turn.WHOLE > 6)`);
  expect(text('stage/main.scripts.ts')).toContain('2 * Math.PI');
  expect(started(movie).traces).toEqual(['true']);
});

describe('a constructor with a plain prototype', () => {
  const source = `
    function Shape(sides) { this.sides = sides; Shape.count++ }
    Shape.count = 0;
    Shape.prototype.describe = function () { return this.sides + " sides" };
    function Square() { super(4) }
    Square.prototype = new Shape(0);
    Square.prototype.area = function (side) { return side * side };
    onEnterFrame = function () { var one = new Square(); trace([one.describe(), one.area(3), one instanceof Shape, Shape.count]) }`;

  test('is an exported class in a file of its own', async () => {
    const { text, files } = await importOf(source);
    expect(text('classes/Square.ts')).toMatch(
      /import { Shape } from '.\/Shape';[^]*export class Square extends Shape {[^]*area\(side: number\): number/,
    );
    expect(text('classes/Shape.ts')).toContain('declare sides: number;');
    expect(typeErrorsIn(files)).toEqual([]);
  });

  test("does not show a script its base's statics", async () => {
    const asks = `function countOf(kind) { return kind.count }
      Shape.title = "shape"; trace([countOf(Shape), countOf(Square), Square.title]);`;
    const { movie, text } = await importOf(`${source}; ${asks}`);
    expect(text('classes/Square.ts')).toContain('extends Shape');
    expect(started(movie).traces).toEqual(['1,undefined,undefined']);
  });

  test('keeps its statics apart for two copies of the movie', async () => {
    const { movie } = await importOf(source);
    const [first, second] = [started(movie), started(movie)];
    for (const copy of [first, first, second, first]) copy.movie.tick();
    expect(first.traces).toEqual([2, 3, 4].map((count) => `4 sides,9,true,${count}`));
    expect(second.traces).toEqual(['4 sides,9,true,2']);
  });
});
