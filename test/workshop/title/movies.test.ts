import { setTimeout as delay } from 'node:timers/promises';
import { moviesIn, sortMovies } from '../../../src/workshop/title/movies';
import { copiesAmong, namerAmong } from '../../../src/workshop/workspace/titles';
import { folderOf } from './folders';

test('movies are listed with the likeliest title first, and hidden ones not at all', async () => {
  const paths = [
    'a/index.swf',
    'b.exe',
    'b.SWF',
    'b (1).swf',
    'main.swf',
    '._b.swf',
    '.git/c.swf',
    'b.txt',
  ];
  const { movies } = await moviesIn(folderOf(Object.fromEntries(paths.map((path) => [path, '']))));
  expect(movies).toEqual(['main.swf', 'b.SWF', 'b.exe', 'b (1).swf', 'a/index.swf']);
});

test.each([1, 8])('parts are told from titles, surveying %i at once', async (atOnce) => {
  const loads = {
    'menu.swf': ['menu.swf', 'page.swf'],
    'page.swf': ['menu.swf', 'page.swf'],
    'a/game.swf': ['level.swf'],
    'a/level.swf': [],
    'a/wrapper.swf': ['level.swf', 'game.swf'],
  };
  let wait = 25;
  const survey = (movie) => delay((wait -= 5), { brought: loads[movie] });
  const { titles, parts } = await sortMovies(Object.keys(loads), survey, { atOnce });
  expect([...titles.keys()]).toEqual(['menu.swf', 'a/wrapper.swf']);
  expect(Object.fromEntries(parts)).toEqual({
    'page.swf': 'menu.swf',
    'a/game.swf': 'a/wrapper.swf',
    'a/level.swf': 'a/wrapper.swf',
  });
});

test('one movie with other files is another title, and with fewer a copy', () => {
  const titles = { bare: [], cats: ['cats'], dogs: ['dogs'], again: ['dogs'] };
  const digests = Object.entries(titles).map(
    ([name, fileDigests]) => [name, { digest: 'player', fileDigests }] as const,
  );
  expect(Object.fromEntries(copiesAmong(new Map(digests)))).toEqual({
    bare: 'cats',
    again: 'dogs',
  });
});

test('no two titles share a name or a folder', () => {
  const movies = [
    'x/a/Game.swf',
    'x/b/game.swf',
    'x/Moon.swf',
    'CON.swf',
    '?.swf',
    '!.swf',
    'Moon.exe',
  ];
  expect(movies.map(namerAmong(movies)).map(({ name, stem }) => `${name}|${stem}`)).toEqual([
    ...['a - Game|a-game', 'b - game|b-game', 'x - Moon|x-moon', 'CON|con_'],
    ...['?|title', '!|title2', 'Moon|moon'],
  ]);
});

test('a folder of several titles is a heading, and a folder of one is its name', () => {
  const movies = ['moon/a.swf', 'moon/b.swf', 'games/Tetris/main.swf', 'games/Pong/pong.swf'];
  expect(movies.map(namerAmong(movies)).map(({ section, name }) => `${section}: ${name}`)).toEqual([
    'moon: a',
    'moon: b',
    'games: Tetris - main',
    'games: pong',
  ]);
});
