/** Fireflies as a games portal had it, on which docs/taking-over.md makes a client's usual changes. */
import type { Layer, Stage } from '../../src/runtime/symbols/symbol';
import { WIDTH } from '../../symbols/fireflies/measures';
import { badge, credit, help } from '../../symbols/fireflies/sponsor';
import { actionScript } from './actionscript';
import { firefliesStage } from './stage';

const INTRO_FRAMES = 45;
const TITLE = INTRO_FRAMES + 1;

const afterIntro = (layer: Layer): Layer => ({
  ...layer,
  keyframes: layer.keyframes.map((one) => ({ ...one, frame: one.frame + INTRO_FRAMES })),
});
const badgeAt = (x: number, y: number, scale: number) =>
  [{ symbol: badge, name: 'badge', x, y, scaleX: scale, scaleY: scale }] as const;

const sponsor: Layer[] = [
  {
    name: 'badge',
    keyframes: [
      { frame: 1, script: 'intro', place: badgeAt(WIDTH / 2, 70, 0.5), tween: 'quadOut' },
      { frame: 15, place: badgeAt(WIDTH / 2, 70, 2) },
      { frame: TITLE, place: badgeAt(24, 136, 1) },
      { frame: TITLE + 1 },
    ],
  },
  {
    name: 'captions',
    keyframes: [
      { frame: 1, place: [credit] },
      { frame: TITLE, place: [help] },
      { frame: TITLE + 1 },
    ],
  },
];

const { root } = firefliesStage;

export const sponsoredStage: Stage = {
  ...firefliesStage,
  root: {
    ...root,
    frames: root.frames + INTRO_FRAMES,
    layers: [...sponsor, ...root.layers.map(afterIntro)],
  },
};

/** It is a SWF 8, for `ExternalInterface`, so letter case counts. */
export const sponsoredScripts = {
  ...actionScript,
  firefly: actionScript.firefly.replace('_root.Score', '_root.score'),
  intro: 'if (player == undefined) player = "guest";',
  end: `${actionScript.end}
flash.external.ExternalInterface.call("saveScore", player, score);
this.getURL("FSCommand:gameOver", "");`,
};
