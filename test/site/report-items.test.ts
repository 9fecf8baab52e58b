import { explain, targetsIn } from '../../src/site/pages/migrate/report-items';
import { Tag } from '../../src/swf/format';
import { importMovie } from '../../src/workshop/project';
import { boxMovie } from '../support/migrate-page';
import { END, SHOW, bytes, define, place, sprite, swf, u16 } from '../swf/tags';
import { tag } from '../../src/swf/write/records';

const push = (text) => bytes(0x96, text.length + 2, 0, 0, text, 0);
const placesIn = ({ report }) =>
  [...report.leftOut, ...report.warnings].flatMap(({ places }) => places);
const box = {
  path: '_root.box',
  symbol: 'box',
  site: { symbol: 'main', frame: 1, instance: 'box' },
};

test('an item leads to its own script, of two on one frame', async () => {
  const getUrl = bytes(0x83, 4, 0, 'a', 0, 'b', 0);
  const scripts = [bytes(getUrl, 0), bytes(push('hi'), 0x26, 0)];
  const project = await importMovie(
    swf([scripts.map((code) => tag(Tag.DoAction, code)), SHOW, END]),
  );
  expect(placesIn(project).map(targetsIn(project))).toEqual([
    { script: [...project.scripts.keys()][0] },
  ]);
});

test('a function that is hard to read leads to its script', async () => {
  // While `a` is true, it leaves one more value on the stack.
  const loop = bytes(push('a'), push('a'), 0x1c, 0x9d, 2, 0, u16(0x10000 - 18), 0x26, 0);
  const project = await importMovie(swf([tag(Tag.DoAction, loop), SHOW, END]));
  const [name] = project.scripts.keys();
  expect(placesIn(project).map(targetsIn(project))).toEqual([{ script: name }]);
});

test('what has no place on the stage may explain a difference, and is not said to', async () => {
  const video = define(Tag.DefineVideoStream, 2, 0);
  const filmed = await importMovie(swf([sprite(1), video, place(1, { id: 2 }), SHOW, END]));
  expect(explain([], filmed)).toEqual({
    instance: undefined,
    isCertain: false,
    causes: ['the main timeline, frame 1: A video was left out.'],
  });
  const scripted = await importMovie(boxMovie('box.loadMovie("more.swf");'), {
    missing: [{ name: 'more.swf', cause: 'absent' }],
  });
  expect(explain([box], scripted)).toMatchObject({
    isCertain: false,
    causes: [expect.stringMatching(/^Files that were not found/)],
  });
});
