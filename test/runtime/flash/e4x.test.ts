import {
  Namespace,
  QName,
  XML,
  XMLList,
  add,
  attribute,
  equals,
  escapeXmlAttribute,
  escapeXmlText,
  filterXml,
  get,
  has,
  invoke,
  qualified,
  remove,
  set,
  setDefaultXmlNamespace,
  typeOf,
} from '../../../src/runtime/flash';
import { runBareMovie } from './bare-movie';

const LEVELS =
  '<game><level id="1"><name>Pond</name></level><level id="2"><name>Hill top</name></level></game>';

let game: XML;
beforeEach(() => {
  runBareMovie();
  XML.prettyPrinting = false;
  game = new XML(LEVELS);
});

test('a path finds children, attributes and descendants', () => {
  const second = get(get(game, 'level'), 1);
  expect([typeOf(second), `${get(second, 'name')}`, `${second.name()}`]).toEqual([
    'xml',
    'Hill top',
    'level',
  ]);
  expect(Number(get(second, attribute('id')))).toBe(2);
  expect([...game.descendants('@id')].map(String)).toEqual(['1', '2']);
  expect([has(game, 'level'), has(game, '@id')]).toEqual([true, false]);
  expect(second.parent()).toBe(game);
});

test('a filter keeps the very nodes', () => {
  const found = filterXml(game.children(), (level) => equals(level.attribute('id'), 2));
  expect(get(found, 0)).toBe(get(game.children(), 1));
  expect(() => filterXml([], () => true)).toThrow('#1123');
});

test("simple content has a string's methods, and a list of several has not a node's", () => {
  expect(invoke(get(game.descendants('name'), 1), 'split', ' ')).toEqual(['Hill', 'top']);
  expect(() => game.children().name()).toThrow('#1086');
});

test('assigning makes what is missing, and deleting takes it out', () => {
  const save = new XML('<save/>');
  set(get(get(save, 'hero'), 'bag'), '@coins', 3);
  set(get(save, 'door'), 0, 'open');
  set(get(save, 'door'), 1, 'shut');
  expect(save.toXMLString()).toBe(
    '<save><hero><bag coins="3"/></hero><door>open</door><door>shut</door></save>',
  );
  set(save, 'door', 'gone');
  remove(save, 'hero');
  expect(save.toXMLString()).toBe('<save><door>gone</door></save>');
});

test('an assigned node is copied, an appended one is not, and none may hold itself', () => {
  const [box, ball] = [new XML('<box/>'), new XML('<ball/>')];
  set(box, 'ball', ball);
  expect(ball.parent()).toBeUndefined();
  box.appendChild(ball).insertChildBefore(ball, 'and');
  expect(ball.childIndex()).toBe(2);
  expect(() => ball.appendChild(box)).toThrow('#1118');
});

test('== goes by content, and + makes a list', () => {
  expect(equals(game, game.copy())).toBe(true);
  expect(equals(new XML('<a x="1" y="2"/>'), new XML('<a y="2" x="1"/>'))).toBe(true);
  expect([equals(game.child('boss'), undefined), equals(game.child('boss'), '')]).toEqual([
    true,
    false,
  ]);
  expect(add(game, game.children())).toBeInstanceOf(XMLList);
  expect(add(new XML('<a>1</a>'), 1)).toBe('11');
});

test('names are in namespaces', () => {
  const feed = new XML(
    '<feed xmlns="urn:feed" xmlns:m="urn:media"><title>A</title><m:title>B</m:title></feed>',
  );
  expect(feed.child('title').length()).toBe(0);
  expect(`${get(feed, qualified(new Namespace('urn:media'), 'title'))}`).toBe('B');
  expect(feed.child(new QName(null, 'title')).length()).toBe(2);
  setDefaultXmlNamespace(feed.namespace());
  expect(feed.child('title').toXMLString()).toBe(
    '<title xmlns="urn:feed" xmlns:m="urn:media">A</title>',
  );
});

test("each movie has its own settings, and Flash's indent at first", () => {
  runBareMovie();
  expect(new XML('<a> <b> c </b><!-- d --></a>').toString()).toBe('<a>\n  <b>c</b>\n</a>');
});

test('a value in a literal stays text', () => {
  const odd = '"/><b>&amp;\n!';
  const made = new XML(`<a b="${escapeXmlAttribute(odd)}">${escapeXmlText(odd)}</a>`);
  expect([`${made.attribute('b')}`, `${made}`]).toEqual([odd, odd]);
});

test('a file may have a byte order mark, a declaration and a doctype', () => {
  expect(
    new XML(`\ufeff<?xml version="1.0"?>\r\n<!DOCTYPE game>\r\n${LEVELS}\r\n`).toString(),
  ).toBe(LEVELS);
});

test.each([
  ['<a><b></a>', 1085],
  ['<a/><b/>', 1088],
  ['<a b=c/>', 1090],
  ['<a><![CDATA[</a>', 1091],
  ['<x:a/>', 1083],
  ['<a b="1" b="2"/>', 1104],
])('%s is error %i', (text, id) => {
  expect(() => new XML(text)).toThrow(`#${id}`);
});
