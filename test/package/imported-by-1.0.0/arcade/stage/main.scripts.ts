import {
  type MovieClip,
  type Value,
  add,
  chr,
  fn,
  get,
  getVariable,
  object,
  ord,
  runningClip,
  set,
  setVariable,
  substring,
  tellTarget,
  timeline,
  toBoolean,
  toNumber,
  trace,
} from 'nine-stones/actionscript';

interface Main extends MovieClip {
  ask: Value;
  hero: Value;
  missing: Value;
  playerName: Value;
  score: number;
  slide: Value;
  table: Value;
}

/** 'main', frame 1 */
export function mainFrame1(clip: Main): void {
  clip.slide = fn(function slide(by: Value): Value {
    const home: Value = runningClip();
    home._x = add(home._x, by);
    return home._name;
  });

  clip.ask = fn(function ask(answer: Value): Value {
    if (toBoolean(answer)) {
      return 'yes';
    }
    return 'no';
  });

  clip.score = 0;
  clip.playerName = 'Bo';
  trace(add(add(clip.playerName + clip.score, clip.missing) + ' ', add(clip.missing, 1)));
  clip.hero.slide = clip.slide;
  trace(clip.hero.slide?.(5));
  trace(
    add(
      substring(clip.playerName, 2, 1) +
        ord(clip.playerName) +
        chr(65) +
        clip.playerName.length +
        ' ',
      toNumber(get(clip.playerName, 'length')) / 4,
    ),
  );
  setVariable(clip, '/door:locked', 1);
  trace(getVariable(clip, '/door:LOCKED'));
  const target: Value = tellTarget(clip, '/door');
  timeline(target).nextFrame();
  timeline(clip).duplicateMovieClip('door', 'gate', toNumber(1));
  timeline(clip).setProperty('gate', '_y', 60);
  trace(timeline(clip).getProperty('gate', '_y'));
  clip.table = object({ Left: 1 });
  set(clip.table, 'RIG' + 'HT', 2);
  trace(add(clip.table.right, clip.table.Left));
  trace(add(clip.ask('text'), clip.ask('1')));
}

/** 'main', frame 2 */
export function mainFrame2(clip: Main): void {
  clip.stop();
  trace(add('second ', clip.hero._x));
}
