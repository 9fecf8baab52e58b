import { focus } from '../../../../src/runtime/features/text/focus';
import { createTextField } from '../../../../src/runtime/features/text/text-fields';
import { playField } from './movies';

test('a field gives a new variable its text, and then follows it', () => {
  const { movie, field } = playField({ variable: 'score', text: '0' });
  expect(movie.root.vars.score).toBe('0');
  const { revision } = movie;
  movie.run(() => (movie.root.vars.score = 15));
  expect(movie.revision).toBeGreaterThan(revision);
  expect([field.text, movie.root.vars.score]).toEqual(['15', 15]);
});

test('a variable that stays the same costs no drawing and no layout', () => {
  const { movie, field } = playField({ variable: 'score', text: '0' });
  const [{ revision }, { layout }] = [movie, field];
  movie.root.vars.score = 0;
  movie.tick();
  expect(movie.revision).toBe(revision);
  expect(field.layout).toBe(layout);
});

test('typing and `text` set the variable', () => {
  const { movie, field, fields } = playField({ variable: 'name', input: true });
  expect(movie.root.vars).toEqual({});
  field.text = 'a';
  expect(movie.root.vars.name).toBe('a');
  movie.use(focus).set(field);
  fields.type('bo');
  expect(movie.root.vars.name).toBe('bo');
});

test("an HTML field's variable is markup", () => {
  const { movie, field } = playField({ variable: 'note', html: true });
  movie.root.vars.note = '<b>a</b>';
  expect([field.text, field.getTextFormat().bold]).toEqual(['a', true]);
});

test.each(['_parent.hud.lives', '_root.hud.lives', '/hud:lives', '../hud:lives'])(
  '%s is followed to whichever clip has that name',
  (path) => {
    const { root } = playField().movie;
    const field = createTextField(root.createEmptyMovieClip('panel', 1)!, 't', 1, 0, 0, 9, 9)!;
    field.variable = path;
    for (const lives of ['3', '2']) {
      root.createEmptyMovieClip('hud', 2)!.vars.lives = lives;
      expect(field.text).toBe(lives);
    }
  },
);
