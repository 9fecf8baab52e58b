import '../shared/site.css';
import '../shared/bench.css';
import '../compare/compare.css';
import '../compare/value-table.css';
import '../compare/workshop.css';
import { STAGE, centerOf } from '../../../../stage/tic-tac-toe/layout';
import { NEW_GAME, check } from '../../../game/tic-tac-toe/compare/check';
import {
  FIELDS,
  MEANINGS,
  describeDifferences,
  valueIn,
} from '../../../game/tic-tac-toe/compare/reading';
import { Twins } from '../../../game/tic-tac-toe/compare/twins';
import { connectOverlay } from '../../../game/tic-tac-toe/overlay';
import { byId } from '../../../runtime/player/dom';
import { type PointerTarget, connectPointer } from '../../../runtime/player/pointer-input';
import { Viewport } from '../../../runtime/player/viewport';
import type { Point } from '../../../runtime/symbols/art';
import { RuffleFrame } from '../../../workshop/lockstep/ruffle/frame';
import { CheckPanel } from '../compare/check-panel';
import { showDownload, showNoRuffle } from '../compare/ruffle-cover';
import { ValueTable } from '../compare/value-table';
import { nextSeed, say } from '../shared/bench';
import { probeSwf } from '../shared/tic-tac-toe-original';

const WHOLE_STAGE = { ...STAGE, safeArea: undefined };

const table = new ValueTable(byId('value-table'), 'Live values', FIELDS, MEANINGS);
const viewport = new Viewport(byId('port'), WHOLE_STAGE);
const frame = new RuffleFrame(byId('ruffle'), {
  title: 'The SWF in Ruffle',
  onProgress: showDownload,
});
const twins = new Twins(frame, () => viewport.draw());
viewport.stage.addChild(twins.port);
viewport.draw();

function report(): void {
  const readings = twins.read();
  table.show((field) => [valueIn(readings.port, field), valueIn(readings.ruffle, field)]);
  const differences = describeDifferences(readings);
  say(differences || 'Both sides agree.', differences ? 'bad' : 'good');
}

function click(point: Point): void {
  twins.click(point);
  report();
}

/** A click is a press and a release on the same thing. */
function pointerTarget(): PointerTarget {
  let point: Point | undefined;
  let pressed: unknown;
  return {
    get wantsHandCursor() {
      return point !== undefined && twins.targetAt(point) !== null;
    },
    moveTo: (next) => (point = next),
    down: () => (pressed = point && twins.targetAt(point)),
    up: () => {
      if (point && twins.targetAt(point) === pressed) click(point);
    },
  };
}

async function start(): Promise<void> {
  await frame.load(await probeSwf());
  byId('ruffle-loading').hidden = true;
  // An empty pane over Ruffle takes the pointer, so that both sides take it in the same way.
  const pane = new Viewport(byId('ruffle'), { ...WHOLE_STAGE, background: 'transparent' });
  for (const each of [viewport, pane]) connectPointer(each, pointerTarget());
  connectOverlay(viewport, twins.port, byId('story'), {
    clickCell: (index) => click(centerOf(index)),
    newGame: () => click(NEW_GAME),
  });
  report();
}

new CheckPanel(() => async (unseen, games, onProgress) => {
  const seed = nextSeed();
  await unseen.load(await probeSwf());
  const report = await check(new Twins(unseen), { games, seed }, (done, total) =>
    onProgress('Checking…', done / total),
  );
  return { ...report, sides: `the port and the ActionScript (seed ${seed})` };
});
start().catch(showNoRuffle);
