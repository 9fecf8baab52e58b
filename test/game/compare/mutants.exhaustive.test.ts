import { tokenizer } from 'acorn';
import type { Page } from 'playwright-core';
import { actionScript } from '../../../stage/beetle/actionscript';
import { useSite } from '../../support/site';

const SCRIPT = actionScript.beetleMove;
const site = useSite();

const OTHER_TOKENS: Record<string, string[]> = {
  '==': ['!='],
  '>': ['>='],
  '&&': ['||'],
  '!': [''],
  '+': ['-'],
  '-': [''],
  '+=': ['-='],
  '--': ['++'],
  true: ['false'],
  false: ['true'],
  xxx: ['yyy'],
  yyy: ['xxx'],
  _x: ['_y'],
  _y: ['_x'],
  winsound: ['losesound'],
  losesound: ['winsound'],
  '"player"': ['"computer"'],
  '"computer"': ['"player"'],
  '"dian"': ['"dien"'],
};

/** Our script with one token changed, for every number, operator and name above. */
const mutants = [...tokenizer(SCRIPT, { ecmaVersion: 5, locations: true })].flatMap(
  ({ start, end, loc }) => {
    const token = SCRIPT.slice(start, end);
    // There is no 226th button, so only a lower bound makes another game.
    const number = token === '225' ? ['224'] : [String(Number(token) + 1)];
    const others = /^\d+$/.test(token) ? number : (OTHER_TOKENS[token] ?? []);
    return others.map((other) => ({
      name: `line ${loc!.start.line}, column ${loc!.start.column + 1}: ${token} to ${other}`,
      moveScript: SCRIPT.slice(0, start) + other + SCRIPT.slice(end),
    }));
  },
);

const changed = (from: string, to: string) => {
  expect(SCRIPT).toContain(from);
  return SCRIPT.replace(from, to);
};

/** Whether the check finds a difference. It ends there, and does not shrink it. */
const isCaught = (page: Page, moveScript: string, swf = 6) =>
  page.evaluate(
    async (options) => {
      const { fault } = await window['runCheck'](options, (part) => {
        if (part === 'shrinking') throw new Error('caught');
      });
      return fault === 'caught';
    },
    { moveScript, swf, games: 0, seed: 1 },
  );

// Each is a check of its own, so a run takes every fourth, unless ALL_MUTANTS is set.
test('a script with any one token of the rules changed is caught', async () => {
  const page = await site.open('compare-runner.html');
  const survivors = [];
  expect(mutants.length).toBeGreaterThan(100);
  for (const { name, moveScript } of mutants.filter(
    (_, n) => process.env.ALL_MUTANTS || n % 4 === 0,
  )) {
    if (!(await isCaught(page, moveScript))) survivors.push(name);
  }
  expect(survivors).toEqual([]);
}, 900_000);

test('so is a change that shows only in rare positions, with no whole game played', async () => {
  const page = await site.open('compare-runner.html');
  const roll = 'suiji = random(long);';
  const scripts = {
    'a 13th cell': changed('&& dropped(1)', '&& !stoneAt(5, -4) && dropped(1)'),
    'a fixed cell': changed('&& dropped(2)', '&& !_root.table[0][14] && dropped(2)'),
    'a wall at the top': changed('if (dong == 1)', 'if (dong == 1 && _root.yyy > 0)'),
    'no win on the ninth stone': changed('if (win == 1)', 'if (win == 1 && _root.step < 9)'),
    'both sounds on the ninth stone': changed('else if (_root.step', 'if (_root.step'),
    'an early loss': changed('step == 9', 'step == 9 || _root.step == 5'),
    'a result past the last frame': changed('finish(3', 'finish(4'),
    'the last button left': changed('< 225', '< 224'),
    'the first button left': changed('index = 0', 'index = 1'),
    'a wider roll': changed('random(long)', 'random(12) % long'),
    'a second roll': changed(roll, roll + roll),
    'a biased Math.random': changed('random(long)', 'Math.round(Math.random() * (long - 1))'),
    'a trail of stones': changed(roll, `${roll} _root.table[_root.yyy][_root.xxx] = 1;`),
    'a wrecked movie': `${SCRIPT} _root.trialRunner.removeMovieClip();`,
  };
  const survivors = [];
  for (const [name, script] of Object.entries(scripts)) {
    if (!(await isCaught(page, script))) survivors.push(name);
  }
  expect(survivors).toEqual([]);
  expect(await isCaught(page, changed('Long--', 'long--'), 7)).toBe(true);
});
