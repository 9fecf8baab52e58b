import fc from 'fast-check';
import { playField } from './movies';

function read(markup: string, settings = {}, swfVersion = 8) {
  const { field } = playField({ html: true, multiline: true }, swfVersion);
  Object.assign(field, settings).htmlText = markup;
  return field;
}

const FONT = '<FONT FACE="Blocks" SIZE="20" COLOR="#000000" LETTERSPACING="0" KERNING="0">';
const paragraph = (inside: string) => `<P ALIGN="LEFT">${FONT}${inside}</FONT></P>`;

test.each([
  ['<p>a</p><P>b<br>c</P>', 'a\rb\rc\r'],
  ['a<li>b</li>', 'a\rb\r'],
  ['&lt;&AMP;&#65;&#x42;&nbsp;&copy; & b', '<&AB\u00a0&copy; & b'],
  ['a<!-- <b> -->b<blink>c</blink><img src="x">', 'abc'],
  ['<a href="x>y">a</a>', 'a'],
  ['a <b and so on', 'a '],
])('%j reads as %j', (markup, text) => {
  expect(read(markup).text).toBe(text);
});

test('breaks and white space depend on the field and the version', () => {
  expect(read('a<br>b', { multiline: false }).text).toBe('ab');
  expect(read('a<br>b', { multiline: false }, 6).text).toBe('a\rb');
  expect(read('<b>a</b> <i>b</i>', {}, 7).text).toBe('ab');
  expect(read(' a \n <b> b</b>', { condenseWhite: true }).text).toBe('a b');
  expect(read('<b>a</b>', { html: false }).text).toBe('<b>a</b>');
});

test('tags give formats, and a range reads back what it has in common', () => {
  const field = read("<font size='+4' color='#F00'>a<b>b</i>c</b></font>");
  expect(field.getTextFormat(2, 3)).toMatchObject({ size: 24, color: '#000f00', bold: true });
  expect(field.getTextFormat()).toMatchObject({ size: 24 });
  expect(field.getTextFormat()).not.toHaveProperty('bold');
});

test.each([
  ['', ''],
  ['a<br>"b"', paragraph('a') + paragraph('&quot;b&quot;')],
  ['<b>a<i>b</i></b>', paragraph('<B>a</B><B><I>b</I></B>')],
  ['a<font color="#ff0000">b</font>c', paragraph('a<FONT COLOR="#FF0000">b</FONT>c')],
  ['<u><a href="x">a</a></u>', paragraph('<A HREF="x" TARGET=""><U>a</U></A>')],
  [
    '<textformat leading="2"><li>a</li>',
    `<TEXTFORMAT LEADING="2"><LI>${FONT}a</FONT></LI></TEXTFORMAT>`,
  ],
])('%j is given back as Flash writes it', (markup, written) => {
  expect(read(markup).htmlText).toBe(written);
});

test('what is given back reads as the same text, whatever the markup', () => {
  const pieces = [
    '<b>',
    '</b>',
    '<p>',
    '</p>',
    '<font size="9">',
    '</font>',
    '<br>',
    '<',
    '&',
    '"',
    'a',
  ];
  const markup = fc.string({ unit: fc.constantFrom(...pieces) });
  const holds = fc.property(markup, (source) => {
    const { text, htmlText } = read(source);
    expect(read(htmlText).text).toBe(text.replace(/(?<=[^\r])$/, '\r'));
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test("a style sheet formats tags, classes and the author's own tags", () => {
  const styleSheet = new Map<string, object>([
    ['p', { size: 9 }],
    ['.loud', { bold: true }],
    ['title', { italic: true }],
    ['secret', { display: 'none' }],
  ]);
  const markup = '<title>a</title><secret>x</secret><p class="LOUD">b</p>';
  const field = read(markup, { styleSheet });
  expect([field.text, field.htmlText]).toEqual(['a\rb\r', markup]);
  expect(field.getTextFormat(0, 1).italic).toBe(true);
  expect(field.getTextFormat(2, 3)).toMatchObject({ size: 9, bold: true });
});
