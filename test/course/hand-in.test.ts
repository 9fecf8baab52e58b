import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fileNameOf, readHandIn, writeHandIn } from '../../src/course/marking/hand-in';
import { conflicts, restored } from '../../src/course/marking/restore';
import { givenFile, handIn } from '../support/hand-ins';

// Never change this file: what one release wrote must open in every later one.
const VERSION_1 = readFileSync(`${__dirname}/hand-in-version-1.json`, 'utf8');
const read = (content: string | Buffer) => readHandIn(givenFile('a.json', content));

describe('the file', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.each([
    ['as it was written', VERSION_1],
    ['with a BOM and CRLF', `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', utf16(`\ufeff${VERSION_1}`)],
    ['in big-endian UTF-16 with no BOM', utf16(VERSION_1).swap16()],
    ['with its time spelt another way', VERSION_1.replace('T09:30:00.000Z', ' 17:30:00+0800')],
    ['with a field that is unknown', VERSION_1.replace('{', '{"class": 7,')],
  ])('version 1 opens %s', async (_, content) => {
    expect(await read(content)).toEqual({
      name: '学生甲',
      saved: new Date(Date.UTC(2026, 11, 25, 9, 30)),
      answers: new Map([
        ['frames', { code: expect.stringMatching(/^export .*\n.*\n.*失败\n}\n$/), passed: true }],
        ['as3', { code: '// to do', passed: false }],
      ]),
    });
  });

  test('version 1 is what is written', async () => {
    expect(writeHandIn(await read(VERSION_1))).toBe(VERSION_1);
  });

  test('any name and any answers come back as they were', () => {
    const text = fc.string({
      unit: fc.oneof(
        fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
        fc.constantFrom('a', 'é', '王', '"', '\0'),
      ),
    });
    const answers = fc.array(
      fc.tuple(
        fc.constantFrom('frames', '__proto__'),
        fc.record({ code: text, passed: fc.boolean() }),
      ),
    );
    const property = fc.asyncProperty(text, answers, async (name, entries) => {
      const written = { name: `${name}.`, saved: new Date(0), answers: new Map(entries) };
      expect(await read(writeHandIn(written))).toEqual(written);
    });
    return fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test.each([
    ['', /^it is empty/],
    ['[1]', /^it is not a hand-in/],
    ['null', /^it is not a hand-in/],
    [VERSION_1.slice(0, 200), /^it was cut short or changed: /],
    [handIn('A', {}, { version: 2, answers: [] }), /version 2, .* use a newer one$/],
    [handIn('A', {}, { version: '1' }), /"version" must be 1/],
    [handIn(' ', {}), /"name" must be/],
    [handIn('A'.repeat(101), {}), /"name" must be/],
    [handIn('A', {}, { saved: '01/02/2030' }), /"saved" must be/],
    [handIn('A', {}, { answers: [] }), /"answers" must be/],
    [handIn('A', {}, { answers: { queue: null } }), /the answer to "queue" must/],
    [handIn('A', {}, { answers: { queue: { passed: true } } }), /the answer to "queue" must/],
  ])('bad file %# is refused with its cause', (content, message) => {
    return expect(read(content)).rejects.toThrow(message);
  });

  test('a huge file is refused unread', async () => {
    const bytes = jest.fn();
    await expect(readHandIn({ path: 'a', size: 2 ** 24 + 1, bytes })).rejects.toThrow(/over 16 MB/);
    expect(bytes).not.toHaveBeenCalled();
  });

  test.each([
    ['学生 甲', 'hand-in-学生-甲.json'],
    ['../=SUM(A1)', 'hand-in-SUM-A1.json'],
    ['???', 'hand-in-answers.json'],
    ['𠮷'.repeat(60), `hand-in-${'𠮷'.repeat(50)}.json`],
  ])('the name %s gives a file name that any disk takes', (name, expected) => {
    expect(fileNameOf({ name, saved: new Date(), answers: new Map() })).toBe(expected);
  });
});

describe('restoring an answer', () => {
  const mine = { code: 'mine', passed: false };
  const files = { code: 'the file’s', passed: true };
  const old = { code: 'old', passed: false };

  test('needs no choice where there is no work, or the same', () => {
    for (const saved of [{ passed: false }, { ...files, passed: false }]) {
      expect(conflicts(saved, files)).toBe(false);
      expect(restored(saved, files, 'browser')).toEqual(files);
    }
    expect(restored(files, { ...files, passed: false }, 'file')).toEqual(files);
  });

  test('keeps whichever was not chosen, with its tick, and only once', () => {
    const saved = { ...mine, earlier: [old] };
    expect(conflicts(saved, files)).toBe(true);
    expect(restored(saved, files, 'file')).toEqual({ ...files, earlier: [mine, old] });
    const kept = restored(saved, files, 'browser');
    expect(kept).toEqual({ ...mine, earlier: [files, old] });
    expect(restored(kept, files, 'browser')).toEqual(kept);
  });
});
