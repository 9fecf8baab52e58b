import { parse } from 'acorn';
import fc from 'fast-check';
import { readMoveListing } from '../../src/game/compare/beetle-swf';
import { compile } from '../../src/workshop/publisher/compiler';
import { decodeListing } from '../../src/game/listing';
import { actionScript } from '../../stage/beetle/actionscript';
import { randomProgram } from '../translator/random-program';

const CLEAN = `if (_root.playnow == "computer") { // our turn
  tally = 4;
  if (_root.table[0][0] == 1) {
    tally--; // one way fewer
  }
  if (tally > 1) {
    chosen = random(tally);
    // and on we go
  }
  _root["dian" + chosen]._visible = 0;
}
if (_root.step == 9) {
  _root.losesound.start();
}`;

const DAMAGED = `If (_root.playnow == “com puter”) { // our turn
  tally = 4;
  if (_root.table[0][0] == 1) {
    tally--; // one way fewer }
  if (tally > 1) {
    chosen = random(tally);
    // and on we go }
  _root[“dian” + cho sen]._visible = 0;
}
if (_root.step == 9) {
  _root.losesound.start();`;

const ARTICLE = `A SMALL GAME
Flash, Puzzles, Teaching
The clip waits on its first frame, where we typed “stop();”. It’s started by each stone.
stop();
Figure 2. The timeline of that clip
Its last frame holds this script:
${DAMAGED}
We hope to add more levels (and sound) next term; the class enjoyed it.
1. A. Writer, Games in Class, vol.2, pp.3-9.`;

const meaningOf = (text: string) => compile(readMoveListing(text).source);
const repairsOf = (text: string) =>
  readMoveListing(text).repairs.map(({ line, message }) => `${line}: ${message}`);

describe('finding and mending', () => {
  test('a script among prose is found, and each repair is listed with its line in the text', () => {
    expect(readMoveListing(ARTICLE)).toMatchObject({
      firstLine: 7,
      lastLine: 17,
      notices: [{ line: 4, message: expect.stringMatching(/statement is left out/) }],
    });
    expect(meaningOf(ARTICLE)).toEqual(compile(CLEAN));
    expect(repairsOf(ARTICLE)).toEqual([
      '7: straightened typographic quotes',
      '7: read If as if',
      '7: read "com puter" as "computer"',
      '10: took a closing brace out of the comment',
      '13: took a closing brace out of the comment',
      '14: straightened typographic quotes',
      '14: read cho sen as chosen',
      '17: added the missing last closing brace',
    ]);
  });

  test.each([
    ['our reconstruction', actionScript.beetleMove.trimEnd()],
    ['a comment that ends in a brace', 'if (_root.a) { // closed below }\n  b();\n}'],
    [
      'a comment of many lines',
      '/* the move\n\nas we see it, in short\n*/\n_root.a = 1;\n/* so\n\nends it */',
    ],
    ['quotes inside a string', '_root.a = "it’s “new” // here";\nb = \'a "b" c\';'],
    ['spaces in another string', 'trace("com pare these");'],
    ['names like keywords', 'New = new Function();\n_root.If(Do, Case);'],
    ['words that would join', 'win = 0;\nfor (w in _root) win++;'],
    ['no semicolons', 'var\n  a = 1\n_root.b = [\n  a\n]'],
  ])('a sound script is left exactly as it is: %s', (_, script) => {
    expect(readMoveListing(script)).toMatchObject({ source: script, repairs: [] });
  });

  test.each([
    [
      'other keywords',
      'For (;;) { If (a) Break; Else { Var b; } }',
      'for (;;) { if (a) break; else { var b; } }',
    ],
    ['a name split in three', 'go to AndPlay(2);', 'gotoAndPlay(2);'],
    [
      'a name split the same way twice',
      'my roll = 1;\ntrace(my roll);',
      'myroll = 1; trace(myroll);',
    ],
    ['a split that leaves a keyword', 'do ng = 1;\nw in = 0;', 'dong = 1; win = 0;'],
    ['spaces round a string', 'a = “ player ”;', 'a = "player";'],
    ['mixed quotes', 'a = "dian” + ‘x’;', 'a = "dian" + "x";'],
    ['dashes', 'a–;\nb = a – 1 − 2;', 'a--; b = a - 1 - 2;'],
    [
      'two braces in one comment',
      'if (a) { if (b) { c(); // done } }\nd();',
      'if (a) { if (b) c(); } d();',
    ],
    ['a brace between two comments', 'if (a) { b(); // done }// next\nc();', 'if (a) b(); c();'],
    [
      'a comment that wraps',
      'if (_root.a) { // when the way\nto the left is shut }\n_root.b();',
      'if (_root.a) {} _root.b();',
    ],
    [
      'code that was commented out',
      'if (a) {\n// if (b) {\n// c(); }\nd(); // end }\ne();',
      'if (a) d(); e();',
    ],
    ['a stray commented brace', 'if (a) {\n// }\nb(); // end }\nc();', 'if (a) b(); c();'],
    [
      'a Markdown fence',
      'Here is my script.\n```as\n_root.a = 1;\n```\nThanks for any help.',
      '_root.a = 1;',
    ],
    ['Chinese prose', '甲虫移动的代码如下（见图）：\n_root.a = 1;\n游戏到此结束。', '_root.a = 1;'],
  ])('it mends %s', (_, damaged, clean) => {
    expect(meaningOf(damaged)).toEqual(compile(clean));
  });

  test('damage is mended wherever in our script it falls', () => {
    const script = actionScript.beetleMove;
    const edits: [at: number, length: number, text: string][] = [];
    parse(script, {
      ecmaVersion: 3,
      allowReserved: true,
      onToken: ({ start, end, type: { label } }) => {
        const text = script.slice(start, end);
        if (label === 'if') edits.push([start, 2, 'If']);
        if (label === 'string')
          edits.push([start, text.length, `“${text.slice(1, 3)} ${text.slice(3, -1)}”`]);
        if (/^(dongArray|stoneAt|playnow|win)$/.test(text)) edits.push([start + 2, 0, ' ']);
        if (label === '}' && script[end] === '\n') edits.push([start, 0, '// so far so good ']);
      },
    });
    const damage = (chosen: typeof edits) =>
      chosen.reduceRight(
        (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
        script,
      );
    const expected = compile(script).join();
    fc.assert(
      fc.property(fc.subarray(edits), (chosen) => meaningOf(damage(chosen)).join() === expected),
      { seed: 1, numRuns: 100 },
    );
  });

  test('a variable in other letter case is reported, and left', () => {
    const listing = readMoveListing('long = 4;\nlong--;\nLong--;\n_root.LONG = long;');
    expect(listing.source).toContain('Long--');
    expect(listing.notices).toEqual([
      { line: 3, message: expect.stringMatching(/^Long-- is left/) },
    ]);
  });
});

describe('a meaning is never changed', () => {
  test('any valid ActionScript 1 comes through unchanged', () => {
    // Each looks like print damage or prose, and is neither.
    const decoy = fc.constantFrom(
      '_root.playnow = "com puter";',
      'If (a)\n{ b() }',
      'Else\n{ }',
      'newArray = new Array();',
      '// up\nwin\n',
      'if (a) { // closed below }\n}',
      'a = "“x” – ；";',
      '/* Some words of prose\nand more of them */',
      'x\u00a0=\u30001',
      'ａ = 1',
      'delete a.b',
      'a = [ // the list of all the things that we have\nb,\nc\n]',
      'return',
    );
    const program = fc.nat().map(randomProgram);
    const parts = fc.array(
      fc.oneof({ weight: 9, arbitrary: decoy }, { weight: 1, arbitrary: program }),
    );
    const property = fc.property(
      parts,
      parts,
      fc.constantFrom('\n', '\r\n', '\n\n'),
      (before, after, end) => {
        const script = [...before, '_root.a = 1;', ...after].join(end);
        expect(readMoveListing(script)).toMatchObject({ source: script, repairs: [] });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('among prose too, a script that parses is left, and what looks damaged is pointed out', () => {
    const script = '_root.playnow = "com puter";';
    expect(readMoveListing(`Here is my script.\n${script}`)).toMatchObject({
      source: `\n${script}`,
      repairs: [],
      notices: [{ line: 2, message: expect.stringContaining('"com puter" as "computer"') }],
    });
  });

  test.each([
    [
      'newArray = new Array();\n_root.a = cho sen + chosen;',
      'newArray = new Array(); _root.a = chosen + chosen;',
    ],
    [
      'If (_root.a) b = [ // all of the things that there are\nc,\nd\n];',
      'if (_root.a) b = [c, d];',
    ],
    ['If (_root.a) { // when there is no more to do\nreturn\n}', 'if (_root.a) { return }'],
    ['If (_root.a) { // forget the way that was taken\ndelete b\n}', 'if (_root.a) { delete b }'],
  ])('the sound parts of %j keep their meaning', (damaged, clean) => {
    expect(meaningOf(damaged)).toEqual(compile(clean));
  });
});

describe('an article', () => {
  const WORDY = ARTICLE.replace('our turn', 'if it is our turn to move, and the “game” isn’t over')
    .replace('one way fewer', 'that leaves one way fewer for _root.gui to take, from 4 down to 0')
    .replace('start();', 'start(); // play the sound that is kept in the library for a loss');
  const wrapped = (width: number, end: string) =>
    WORDY.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width - 1}}) `, 'g'), `$1${end}`);

  test.each([' \n', '\n'])('wrapped at any width with %j means the same', (end) => {
    const widths = Array.from({ length: 80 }, (_, index) => 26 + index);
    const misread = (width) => meaningOf(wrapped(width, end)).join() !== compile(CLEAN).join();
    expect(widths.filter(misread)).toEqual([]);
  });

  test.each(['The files are in scripts/* here.', 'A comment opens with /* in this language.'])(
    'may say: %s',
    (prose) => expect(meaningOf(`${prose}\n${ARTICLE}`)).toEqual(compile(CLEAN)),
  );

  test('may mention scripts/* above a script that has a block comment', () => {
    expect(meaningOf('See scripts/* for all of them.\n_root.a = 1;\n/* b */')).toEqual(
      compile('_root.a = 1;'),
    );
  });
});

describe('pasted beside our script', () => {
  const ours = actionScript.beetleMove;
  const theirs = ARTICLE.replace('tally = 4;', 'tally = 4; dongArray = [1];');
  const alone = theirs.slice(theirs.indexOf('If ('), theirs.indexOf('\nWe hope'));

  test.each([
    ['an article after it', ours + theirs, 1],
    ['an article before it', `${theirs}\n${ours}`, theirs.split('\n').length + 1],
    ['a script alone', ours + alone, 1],
    ['an article, with ours spaced anew', ours.replace('\n\n', '\n') + theirs, 1],
    ['a file with CRLF', (ours + theirs).replaceAll('\n', '\r\n'), 1],
  ])('%s is what runs, and a notice says so', (_, text, line) => {
    expect(meaningOf(text)).toEqual(meaningOf(theirs));
    expect(readMoveListing(text).notices[0]).toEqual({
      line,
      message: expect.stringContaining('our reconstruction is left out'),
    });
  });

  test('lines that only add to ours run with it', () => {
    const text = `${ours}dong = dongArray[random(2)];`;
    expect(readMoveListing(text).source).toBe(text);
  });

  test('two scripts that run as one are pointed out', () => {
    const edited = ours.replace('dy * 20', 'dy * 21');
    expect(readMoveListing(edited + alone).notices[0]).toEqual({
      line: ours.split('\n').length + 1,
      message: expect.stringContaining('a second move script'),
    });
  });

  test('if ours has been edited, both scripts are named and neither is guessed at', () => {
    const end = ours.trimEnd().split('\n').length;
    expect(() => readMoveListing(ours.replace('dy * 20', 'dy * 21') + theirs)).toThrow(
      `prose parts the script that ends on line ${end} from the one that starts on line ${end + 7}`,
    );
  });
});

describe('a file as people save it', () => {
  const bytesOf = (text: string, table: Record<string, number[]>) =>
    Uint8Array.from([...text].flatMap((character) => table[character] ?? character.charCodeAt(0)));
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const fullWidth = (mark: string) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);
  const chinese = DAMAGED.replace('our turn', '甲虫亇').replace('4;', '4；');
  // The second byte of 亇 is an ASCII closing brace.
  const gbk = { 甲: [0xbc, 0xd7], 虫: [0xb3, 0xe6], 亇: [0x81, 0x7d], '；': [0xa3, 0xbb] };

  test.each<[string, Uint8Array]>([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${DAMAGED}`)],
    ['CRLF', Buffer.from(ARTICLE.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(ARTICLE.replaceAll('\n', '\r'))],
    ['UTF-16', utf16(`\uFEFF${ARTICLE}`)],
    ['UTF-16, big-endian, no BOM', utf16(ARTICLE).swap16()],
    [
      'Windows-1252',
      bytesOf(ARTICLE.replaceAll('  ', '\xa0\xa0'), { '“': [0x93], '”': [0x94], '’': [0x92] }),
    ],
    ['GBK', bytesOf(chinese, { ...gbk, '“': [0xa1, 0xb0], '”': [0xa1, 0xb1] })],
    ['non-breaking spaces', Buffer.from(ARTICLE.replaceAll(' ', '\xa0'))],
    ['wide and invisible spaces', Buffer.from(ARTICLE.replaceAll(' ', '\u3000\u200b'))],
    ['full-width punctuation', Buffer.from(ARTICLE.replace(/[(){}[\];,.=+>/-]/g, fullWidth))],
  ])('%s means the same as a clean file', (_, bytes) => {
    expect(meaningOf(decodeListing(bytes))).toEqual(compile(CLEAN));
  });

  test.each([
    // The second byte of 表 is an ASCII backslash.
    ['Shift-JIS', '表の石', { 表: [0x95, 0x5c], の: [0x82, 0xcc], 石: [0x90, 0xce] }],
    ['GBK', '甲虫', gbk],
    ['Windows-1252', 'Käfer', {}],
  ])('a short string in %s is read', (_, words, table) => {
    const script = `_root.a = "${words}";\n${CLEAN}`;
    expect(decodeListing(bytesOf(script, table))).toBe(script);
  });

  test.each([
    ['FWS\x06\x20\x01\0\0x', /is a SWF/],
    ['CWS\x0a\x20\x01\x02\0x', /is a SWF/],
    ['%PDF-1.4', /is a PDF/],
    ['PK\x03\x04', /Word file/],
    ['{\\rtf1 _root.a = 1;}', /RTF/],
    ['\x89PNG\r\n\x1a\n\0\x01 and so on, for a while', /not text/],
  ])('%j is named for what it is', (start, message) => {
    expect(() => decodeListing(Buffer.from(start, 'latin1'))).toThrow(message);
  });
});

describe('refusals', () => {
  test.each([
    ['_root.a = not win; _root.b = not win;', /^line 1, .*not is a Flash 4 operator: write !/],
    ['_root.a = 1; // up\nif (dong eq 1) _root.b()\nc();', /^line 2, .*eq is a Flash 4/],
    ['_root.a = 1;\n// up\nif (dong eq 1) go()\nc();', /^line 3, .*eq is a Flash 4/],
    ['if (dong eq 1) go()\n_root.a = 1;', /^line 1, .*eq is a Flash 4/],
    ['_root.a = 1;\nb = c and d', /^line 2, .*write &&/],
    ['if (_root.a <> 1) b();', /<> is a Flash 4 operator: write !=/],
    ['#include "moves.as"\n_root.a = 1;', /^line 1, .*#include is not supported/],
    ['#include "moves.as"\nSome words come between.\n_root.a = 1;', /^line 1, .*#include/],
    ['var a:Number = _root.a;', /type annotations .* remove ":Number"/],
    ['function f(a):Void { _root.a = a; }', /type annotations/],
    ['tellTarget ("/gui") { _root.a = 1; }', /tellTarget\(\) is Flash 4/],
    ['on (release) {\n_root.a = 1;\n}', /on\(\) belongs on a button/],
    ['on (keyPress "<Left>") { _root.a = 1; }', /on\(\) belongs on a button/],
    ['class Mover { }\n_root.a = 1;', /class is not part of ActionScript 1/],
    ['1 if (_root.a) {\n2   b();\n3 }', /printed line numbers/],
    ['If (a) { // as \n_root.gui._visi\nble = 0; // so \n}', /^line 2: the column is so narrow/],
    ['10: _root.a = 1;\n20: b();', /printed line numbers/],
  ])('%j is refused by its cause', (text, message) => {
    expect(() => readMoveListing(text)).toThrow(message);
  });

  test.each([
    ['nothing', '', /no listing found/],
    [
      'only prose',
      'We wrote a game, and then we typed “stop();” on a frame.\nTHE END',
      /no listing found/,
    ],
    ['only comments', '// to do', /no listing found/],
    [
      'a syntax error',
      `Some words come first.\n${CLEAN.replace('= 4', '= = 4')}`,
      /^line 3, column 11: unexpected "="/,
    ],
    ['words that make no known name', '_root.a = 1;\nint count = 2;', /^line 2, column 5/],
    ['prose in mid-script', CLEAN.replace('}\nif', '}\nPage two of the journal\nif'), /^line 12, /],
    ['two braces missing at the end', 'if (_root.a) {\nif (b) {\nc();', /closing bracket/],
    [
      'a call that leaves the movie',
      '_root.a = 1;\ngetURL("page.html");',
      /^line 2, .*outside the movie/,
    ],
    ['deep nesting', `a = ${'('.repeat(201)}1${')'.repeat(201)};`, /200 levels/],
    ['over a megabyte', CLEAN.padEnd(2 ** 20 + 1), /over 1 MB/],
  ])('%s', (_, text, message) => {
    expect(() => readMoveListing(text)).toThrow(message);
  });
});
