// The tools that read a running movie, on one in ActionScript 3.
import { stillClip } from '../../src/runtime';
import { MovieClip, Sprite, TextField, set } from '../../src/runtime/flash';
import { previewMovie } from '../../src/workshop/inspector/preview';
import { scriptVariables } from '../../src/workshop/inspector/script-variables';
import { stateOf } from '../../src/workshop/plays/state';
import { aimAt, isButton } from '../../src/workshop/plays/things';
import { named, play, square } from '../runtime/flash/playing';

let made = 0;

class Main extends MovieClip {
  static best = 3;
  score = 7;
  hero = this.stage.addChild(Object.assign(new Sprite(), { name: 'hero' }));

  constructor() {
    super();
    made++;
    set(this, 'bag', { owner: this.hero });
    this.stage.addChild(Object.assign(new TextField(), { name: 'label', text: 'Hi', x: 50 }));
    this.addEventListener('click', () => this.score++);
  }
}

const root = stillClip('main', { place: [{ symbol: square, name: 'box' }] });
const definitions = named({ Main });
const playMain = () => play({ root, definitions, documentClass: 'Main' });

test('a state has all that is on the stage, with fields, dynamic properties and statics', () => {
  expect(Object.fromEntries(stateOf(playMain().movie))).toMatchObject({
    'stage.root1.score': 7,
    'stage.root1.bag.owner': 'stage.hero',
    'stage.label.text': '"Hi"',
    'Main.best': 3,
  });
});

test('the inspector shows variables, and previews a symbol without constructing a class', () => {
  const { movie } = playMain();
  expect(scriptVariables(movie.root)).toMatchObject({
    score: 7,
    bag: { owner: { _name: 'hero' } },
  });
  const before = made;
  expect(previewMovie(movie.definition, root).root.children).toHaveLength(1);
  expect(made).toBe(before);
});

test('the explorer finds a clip whose listener hears the clicks on its child', () => {
  const { movie } = playMain();
  expect(isButton(movie.root)).toBe(true);
  expect(aimAt(movie.root, (n) => Math.floor(n / 2))).toEqual([10, 10]);
});
