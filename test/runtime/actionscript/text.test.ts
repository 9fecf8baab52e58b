import { textFields } from '../../../src/runtime/features/text/text-fields';
import { Movie } from '../../../src/runtime/timeline/movie';
import { publish } from '../../../src/workshop/publisher/publish';
import { imported } from '../../workshop/project/imported';
import { blocks, fieldSymbol, stageOf } from '../features/text/movies';

/** Publishes, imports and plays a script, beside a field `t` from `movies.ts`. */
async function run(source: string, settings = {}, version: 6 | 7 | 8 = 7) {
  const place = [{ symbol: fieldSymbol(settings), name: 't' }];
  const layers = [{ name: 'all', keyframes: [{ frame: 1, place, script: 'main' }] }];
  const root = { kind: 'clip', name: 'root', frames: 1, layers } as const;
  const swf = publish(stageOf([], { root, fonts: [blocks] }), {
    version,
    scripts: { main: source },
  });
  const traces: string[] = [];
  const listeners = { trace: (text: string) => traces.push(text) };
  const movie = new Movie((await imported(swf)).movie, { listeners });
  return { movie, traces, fields: movie.use(textFields) };
}

test('a variable is shown as ActionScript converts it, in any letter case before SWF 7', async () => {
  const script = `trace(SCORE); score = 0.1 + 0.2; trace(t.text); score = undefined; trace(t.length);
    t.text = 7; trace(typeof score)`;
  const { traces } = await run(script, { variable: 'Score', text: '0' }, 6);
  expect(traces).toEqual(['0', '0.3', '0', 'string']);
});

test('a path leads through objects and _global, once they are there', async () => {
  const script = `_global.game = { lives: 3 }; trace(t.text); game = { lives: 2 }; trace(t.text);
    t.variable = "/:level"; level = 9; trace(t.text); t.variable = null; trace(t.variable)`;
  const { traces } = await run(script, { variable: '_global.game.lives' });
  expect(traces).toEqual(['3', '3', '9', 'null']);
});

test('a field that a script makes takes formats, and measures itself', async () => {
  const { traces } = await run(`createTextField("n", 1, 10.9, 20, 0, 0);
    n.embedFonts = true; n.autoSize = true; n.setNewTextFormat(new TextFormat("Blocks", 20.7, 0xff));
    n.text = "abc";
    var f = new TextFormat(); f.bold = 1; f.align = "nowhere"; n.setTextFormat(1, f);
    trace([n._x, n._width, n.textWidth, n.autoSize, n.textColor, n instanceof TextField]);
    trace([n.getTextFormat().bold, n.getTextFormat(1).bold, n.getTextFormat().size, f.align]);
    n.removeTextField(); trace(n)`);
  expect(traces).toEqual(['10,34,30,left,255,true', 'null,true,20,null', 'undefined']);
});

test('typing sets the variable, and then tells the field and its listeners', async () => {
  const script = `t.onChanged = function (field) { trace("own " + field + " " + name) };
    t.addListener({ onChanged: function () { trace("caret " + Selection.getCaretIndex()) } });
    Selection.setFocus("name"); Selection.setSelection(1, 2); t.replaceSel("-")`;
  const { traces, fields } = await run(script, { variable: 'name', input: true, text: 'abc' });
  fields.type('12');
  expect(traces).toEqual(['own _level0.t a-12c', 'caret 4']);
});

test('a change of focus is told with objects of the movie, whoever makes it', async () => {
  const script = `t.onSetFocus = t.onKillFocus = function (other) { trace("t " + other) };
    Selection.addListener({ onSetFocus: function (a, b) { trace(a + " > " + b) } });
    trace(Selection.setFocus(t)); trace(Selection.getFocus()); trace(Selection.setFocus("nothing"))`;
  const { traces, movie } = await run(script, { input: true });
  expect(traces.splice(0)).toEqual(['t null', 'null > _level0.t', 'true', '_level0.t', 'false']);
  movie.pointer.click([200, 100]);
  expect(traces).toEqual(['t null', '_level0.t > null']);
});

test('a listener hears when there is more to scroll, as a scroll bar must', async () => {
  const script = `t.addListener({ onScroller: function (field) { trace(field.maxscroll) } });
    t.text = "a\\rb\\rc"`;
  expect((await run(script)).traces).toEqual(['2']);
});

test('an asfunction link calls a function of the clip', async () => {
  const script = `function pick(what) { trace(this + " " + what) }
    t.htmlText = '<a href="asfunction:pick,a,b">ab</a>'`;
  const { traces, movie } = await run(script, { html: true });
  movie.pointer.click([5, 10]);
  expect(traces).toEqual(['_level0 a,b']);
});

test('a style sheet is read from CSS', async () => {
  const { traces } = await run(`var css = new TextField.StyleSheet();
    trace([css.parseCSS("/* x */ h1, .Big { font-size: 30px; color: #00ff00 }"), css.parseCSS("p {")]);
    t.styleSheet = css; t.text = "<span class='big'>a</span>";
    trace([t.text, t.getTextFormat().size, t.getTextFormat().color, css.getStyle("h1").fontSize])`);
  expect(traces).toEqual(['true,false', 'a,30,65280,30px']);
});

test('a field that waits for hours is no script that runs for hours', async () => {
  const { movie } = await run('score = 1', { variable: 'score' });
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
  const wait = () => {
    for (; now < 10_000_000; now += 1000) movie.tick();
  };
  expect(wait).not.toThrow();
  clock.mockRestore();
});
