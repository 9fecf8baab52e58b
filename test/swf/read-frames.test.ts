/** What the tags of a frame mean when they are played. */
import { Movie } from '../../src/runtime';
import { Tag } from '../../src/swf/format';
import { tag } from '../../src/swf/write/records';
import { compile } from '../../src/workshop/publisher/compiler';
import { imported } from '../workshop/project/imported';
import { END, SHOW, bytes, place, read, remove, shapeTag, sprite, swf, u16 } from './tags';

const script = (source) => tag(Tag.DoAction, compile(source, { version: 7 }));

async function play(frames, version = 7) {
  const file = swf([frames.map((tags) => [tags, SHOW]), END], { version, frames: frames.length });
  const traces: string[] = [];
  const movie = new Movie((await imported(file)).movie, {
    listeners: { trace: (line) => traces.push(line) },
  });
  for (let frame = 1; frame < frames.length; frame++) movie.tick();
  return traces;
}

describe("a frame's tags are obeyed in their order", () => {
  const child = sprite(
    1,
    script('trace(_name); onUnload = function () { trace("no " + _name); };'),
  );
  const [a, b] = [place(1, { id: 1, name: 'a' }), place(2, { id: 1, name: 'b' })];
  const own = script('trace("own");');

  test.each([
    [[own, a, b], 'own a b'],
    [[a, own, b], 'a own b'],
    [[b, a, own], 'b a own'],
  ])('placements, %#', async (tags, expected) => {
    expect((await play([[child, tags]])).join(' ')).toBe(expected);
  });

  test.each([
    [[remove(1), remove(2), own, place(1, { id: 1, name: 'c' })], 'no a,no b,own,c'],
    [[remove(2), own, remove(1), place(1, { id: 1, name: 'c' })], 'no b,own,no a,c'],
  ])('removals, %#', async (tags, expected) => {
    expect((await play([[child, a, b], tags])).slice(2).join()).toBe(expected);
  });

  test('which is written down only where a script could tell', () => {
    const orders = (symbol) =>
      read(symbol, a, b, SHOW, remove(2), remove(1)).stage.root.layers.flatMap(({ keyframes }) =>
        keyframes.flatMap(({ order }) => order ?? []),
      );
    expect(orders(child)).toEqual(['remove 2', 'remove 1']);
    expect(orders(sprite(1))).toEqual([]);
  });
});

test("from SWF 11 a placement hides and shows its instance, and a mere move leaves a script's choice", async () => {
  const look = script('trace(a._visible);');
  const frames = [
    [sprite(1), tag(Tag.PlaceObject3, bytes(0x22, 0x20, u16(1, 1), 'a', 0, 0)), look],
    [tag(Tag.PlaceObject3, bytes(0x01, 0x20, u16(1), 1)), look, script('a._visible = false;')],
    [place(1, { move: true, x: 5 }), look],
  ];
  expect(await play(frames, 11)).toEqual(['false', 'true', 'false']);
});

test('the name of a shape leads to its clip', async () => {
  const tags = [shapeTag(1), place(1, { id: 1, name: 'art' }), script('trace(eval("art"));')];
  expect(await play([tags])).toEqual(['_level0']);
});
