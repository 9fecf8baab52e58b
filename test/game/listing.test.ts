import { parse } from 'acorn';
import fc from 'fast-check';
import { readMoveListing } from '../../src/game/compare/beetle-swf';
import { compile } from '../../src/workshop/script/compiler';
import { ListingError, decodeListing } from '../../src/game/listing';
import { actionScript } from '../../stage/beetle/actionscript';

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
    expect(readMoveListing(ARTICLE)).toMatchObject({ firstLine: 7, lastLine: 17, notices: [] });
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
});

describe('refusals', () => {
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

  test.each(['{', '\n;{', 'a ', ' ', '“', '// }\n{', '/*', '} ', 'if ', '\xa0', 'a'])(
    'a megabyte of %j is refused, and does not hang',
    (unit) => {
      const text = `_root.a = = ${unit.repeat(1_000_000 / unit.length)};`;
      expect(() => readMoveListing(text)).toThrow(ListingError);
    },
  );
});
