import { Movie } from '../../../src/runtime';
import { type Answer, preloaded, withFiles } from '../../../src/runtime/features';
import { withKeyboard } from '../../../src/workshop/lockstep/keys';
import { give } from '../../../src/workshop/lockstep/lockstep';
import { dataFilesOf, servedWith } from '../../../src/workshop/lockstep/served-files';
import { clipOf } from '../../runtime/actionscript/play';
import { imported } from './imported';
import { PICTURE, SONG, TICKS, TITLES, type Title, filesOf, square, swf } from './titles';

function started(definition: Movie['definition']) {
  const [traces, warnings] = [[] as string[], [] as string[]];
  const movie = new Movie(definition, {
    listeners: { trace: (line) => traces.push(line), warning: (line) => warnings.push(line) },
  });
  return { movie, traces, warnings };
}

async function played(title: Omit<Title, 'traces'>, answer?: Answer, options = {}) {
  const project = await imported(title.main, { files: filesOf(title), ...options });
  const served = await servedWith(project.movie, dataFilesOf(project.files));
  const run = started(withFiles(served, {}, answer));
  for (const input of title.inputs ?? TICKS) give(withKeyboard(run.movie), input);
  return { ...project, ...run };
}

test.each(Object.entries(TITLES))('%s', async (_, title) => {
  const { traces, report } = await played(title);
  expect(traces).toEqual(title.traces);
  expect(report.leftOut).toEqual([]);
});

test('a SWF becomes source of its own, and any other file stays as it is', async () => {
  const files = { 'Sub/a b.dat': swf('trace(1);'), 'sub/a-b.dat': swf(''), 'x/notes.ts': 'a=1' };
  const { files: written, text } = await imported(swf(''), { files: filesOf({ files }) });
  expect(text('stage/movies.ts')).toContain(
    "'Sub/a b.dat': () => import('../movies/Sub-a-b-dat/stage/movie')",
  );
  expect(text('movies/Sub-a-b-dat/stage/main.as')).toContain('trace(1)');
  expect(written.has('movies/sub-a-b-dat~2/stage/movie.ts')).toBe(true);
  expect([...dataFilesOf(written)]).toEqual([...filesOf({ files: { 'x/notes.ts': 'a=1' } })]);
});

test('a movie that loads nothing is given no files', async () => {
  const { files } = await imported(swf('trace(1);'));
  expect([...files.values()].filter((text) => String(text).includes('withFiles'))).toEqual([]);
});

test('the report names a damaged SWF, a missing lender, another host and the losses of a loaded SWF', async () => {
  const lent = square('#ff0000');
  const { report, traces } = await played({
    main: swf(
      `var loader = new MovieClipLoader(); loader.onLoadError = function (clip, why) { trace(why); };
       loader.loadClip("bad.swf", 1); loadMovieNum("http://ads.invalid/a.swf", 2);`,
      { imports: { 'gone.swf': [lent] } },
    ),
    files: { 'bad.swf': 'CWS', 'a.swf': swf('new XMLSocket();') },
  });
  expect(traces).toEqual(['URLNotFound']);
  expect(report.leftOut.map(({ title, places }) => [title, ...places])).toEqual([
    ['Loaded SWFs that could not be read', expect.stringMatching(/^bad\.swf: /)],
    ['Symbols from other SWF files', expect.stringContaining('gone.swf')],
    ['Requests to servers and other sites', "'main', frame 1: loadMovie"],
    ['Sockets, streams and servers', "a.swf, 'main', frame 1: XMLSocket"],
  ]);
});

test('two SWFs that each borrow a symbol from the other are imported without it', async () => {
  const lent = square('#ff0000');
  const from = (other: string) => swf('', { exports: [lent], imports: { [other]: [lent] } });
  const files = { 'a.swf': from('b.swf'), 'b.swf': from('a.swf') };
  const { report } = await played({ main: from('a.swf'), files });
  expect(report.leftOut.map(({ title }) => title)).toEqual(['Symbols from other SWF files']);
});

const ASKING = `
  function ask(url) { var v = new LoadVars(); v.onLoad = function (ok) { trace(ok && this.got); }; v.load(url); }`;

test('only the files of the title are found, and level 0 outlives a failure', async () => {
  const { traces, warnings, movie } = await played({
    main: swf(`${ASKING} kept = 1; loadMovieNum("sequel.swf", 0); loadMovieNum("sequel.swf", 1);
      ask("http://elsewhere.invalid/a.txt"); ask("//elsewhere.invalid/a.txt"); ask("../a.txt");
      ask(_url.substr(0, _url.lastIndexOf("/")) + "/a.txt"); ask("./x/../A.TXT#end"); ask("50%25 %231.txt");
      onEnterFrame = function () { trace([kept, _level1]); delete onEnterFrame; };`),
    files: { 'a.txt': 'got=a', '50% #1.txt': 'got=odd' },
  });
  expect(traces).toEqual(['false', 'false', 'false', 'a', 'a', 'odd', '1,undefined']);
  expect(warnings).toEqual([`"sequel.swf" is not among the movie's files`]);
  expect(movie.isIdle).toBe(true);
});

test("the owner's function answers what the title lacks, with what was sent", async () => {
  const asked: unknown[] = [];
  const { traces, warnings } = await played(
    {
      main: swf(`${ASKING} var sent = new LoadVars(), back = new LoadVars(); sent.score = "1 0";
        back.onLoad = function (ok) { trace(this.got); };
        sent.sendAndLoad("http://scores.invalid/save", back); sent.sendAndLoad("top.php?n=1", back, "GET");
        ask("a.txt"); ask("http://broken.invalid/");`),
      files: { 'a.txt': 'got=own' },
    },
    (request) => {
      if (request.url.includes('broken')) throw new Error('no');
      return `got=é${asked.push(request)}`;
    },
  );
  expect(asked).toEqual([
    { url: 'http://scores.invalid/save', body: 'score=1%200' },
    { url: 'top.php?n=1&score=1%200' },
  ]);
  expect(traces).toEqual(['é1', 'é2', 'own', 'false']);
  expect(warnings).toEqual(['"http://broken.invalid/" could not be loaded: Error: no']);
});

test('slow files are fetched when asked for and arrive in order, while a preloader waits', async () => {
  const { movie: definition } = await imported(
    swf(
      `${ASKING} box.loadMovie("red.png"); ask("a.txt");
       onEnterFrame = function () { trace([box.getBytesLoaded() > 0, box._framesloaded]); };`,
      {
        root: clipOf('main', {
          script: 'main',
          place: [{ symbol: square('#0000ff'), name: 'box', onClipEvent: { load: 'load' } }],
        }),
        scripts: { load: 'trace("load");' },
      },
    ),
  );
  let arrive: (bytes: Uint8Array) => void = () => {};
  const unwanted = jest.fn();
  const { movie, traces } = started(
    withFiles(definition, {
      'red.png': () => new Promise((resolve) => (arrive = resolve)),
      'a.txt': () => 'got=a',
      'b.txt': unwanted,
    }),
  );
  movie.tick();
  arrive(PICTURE);
  await new Promise(setImmediate);
  movie.tick();
  movie.tick();
  expect(traces).toEqual(['load', 'false,0', 'false,0', 'a', 'true,1']);
  expect(unwanted).not.toHaveBeenCalled();
});

test('text is read by its byte order mark, or in the code page if the movie asks', async () => {
  const files = {
    'wide.txt': Buffer.from('\ufeffgot=Привет', 'utf16le'),
    'coded.txt': Buffer.from('got=\xcf\xf0\xe8', 'latin1'),
  };
  const main = swf(`${ASKING} System.useCodepage = true; ask("wide.txt"); ask("coded.txt");`);
  const { traces } = await played({ main, files }, undefined, { encoding: 'windows-1251' });
  expect(traces).toEqual(['Привет', 'При']);
});

test('a loaded sound has its length, and a streamed one plays at once', async () => {
  const { traces } = await played({
    main: swf(`var song = new Sound(), not = new Sound();
      song.onLoad = not.onLoad = function (ok) { trace([ok, this.duration, this.getBytesTotal()]); };
      song.onSoundComplete = function () { trace("over"); };
      song.loadSound("song.mp3", true); not.loadSound("a.txt");`),
    files: { 'song.mp3': SONG, 'a.txt': 'text' },
  });
  expect(traces).toEqual(['true,240,960', 'false,undefined,undefined', 'over']);
});

test('each SWF has its own registered classes and limits', async () => {
  const part = (word: string, more = '') => `
    function Part() { trace("${word}"); } Part.prototype = new MovieClip();
    Object.registerClass("square", Part); ${more}`;
  const exports = [square('#ff0000')];
  const project = await imported(
    swf(
      part('outer', 'loadMovieNum("a.swf", 1); function more() { attachMovie("square", "s", 1); }'),
      { exports },
    ),
    {
      files: filesOf({
        files: {
          'a.swf': swf(
            part(
              'inner',
              'attachMovie("square", "s", 1); _level0.more(); function f() { f(); } f();',
            ),
            { exports, scriptLimits: { depth: 9, seconds: 15 } },
          ),
        },
      }),
    },
  );
  const { movie, traces } = started(await preloaded(project.movie));
  expect(() => movie.tick()).toThrow('went 9 calls deep');
  expect(traces).toEqual(['inner', 'outer']);
});

test('a SWF in level 0 sets the stage and the frame rate, and time runs on', async () => {
  const next = swf(
    'trace([Stage.width, _level1]); onEnterFrame = function () { trace(getTimer()); };',
    { width: 300, frameRate: 50 },
  );
  const main = swf(
    'loadMovieNum("a.swf", 1); setTimeout(function () { loadMovieNum("b.swf", 0); }, 150);',
  );
  const { traces } = await played({ main, files: { 'a.swf': swf(''), 'b.swf': next } });
  expect(traces).toEqual(['300,undefined', '140', '160']);
});
