import { Clip, Movie } from '../../src/runtime';
import { typeErrorsIn } from '../support/type-check';
import { loaded } from '../workshop/project/imported';
import { OLD_PROJECTS, filesIn, oldProject } from './old-projects';

const placesIn = (clip: Clip) => [
  `${clip.path} at ${Math.round(clip._x)}, ${Math.round(clip._y)} on frame ${clip._currentframe}`,
  ...clip.children.filter((child) => child instanceof Clip).flatMap(placesIn),
];

describe.each(OLD_PROJECTS)('%s, which release 1.0.0 imported,', (name) => {
  const files = filesIn(oldProject(name));

  test("type-checks against the built runtime's declarations", () => {
    expect(typeErrorsIn(files)).toEqual([]);
  });

  test('plays as it did then', () => {
    const traces: string[] = [];
    const listeners = { trace: (text) => traces.push(text) };
    const movie = new Movie(loaded(files).movie, { listeners });
    for (let frame = 1; frame < 48; frame++) movie.tick();
    const recorded = files.get('test/recording.txt')!.trimEnd().split(/\r?\n/);
    expect([...traces, ...placesIn(movie.root)]).toEqual(recorded);
  });
});
