import '../shared/site.css';
import '../shared/bench.css';
import './compare.css';
import './value-table.css';
import './workshop.css';
import { actionScript } from '../../../../stage/beetle/actionscript';
import { type Original, beetleSwf } from '../../../game/compare/beetle-swf';
import { describeFault, isCrash } from '../../../game/compare/fault';
import type { BeetleGame } from '../../../game/game';
import { FIELDS, MEANINGS, type Readings, differingFields } from '../../../game/compare/reading';
import { byId } from '../../../runtime/player/dom';
import { cellName, isOnBoard } from '../../../rules/board';
import { Transport, nextSeed, say } from '../shared/bench';
import { saveFile } from '../shared/files';
import { beetleCheck, showValues } from './beetle-check';
import { CheckPanel } from './check-panel';
import { CAPITAL_LONG, type Demo, WALK_OFF } from './demos';
import { ListingPanel } from './listing-panel';
import { ValueTable } from './value-table';
import { PixelView } from './pixel-view';
import { showDownload, showNoRuffle } from './ruffle-cover';
import { SideBySide } from './side-by-side';

const swf7 = byId('swf-7', HTMLInputElement);
/** The listing that the right-hand stage plays, if it is not our reconstruction. */
let moveScript: string | undefined;
/** The editor's text when that script was taken from it. */
let takenText = actionScript.beetleMove;
/** Whether Ruffle has stopped the movie. */
let hasFailed = false;
const original = (): Original => ({ swf: swf7.checked ? 7 : 6, moveScript });

const table = new ValueTable(byId('value-table'), 'Live values', FIELDS, MEANINGS);
const listing = new ListingPanel(() => void takeListing(), withdrawVerdicts);
const stages = new SideBySide({
  portHost: byId('port'),
  ruffleHost: byId('ruffle'),
  seed: nextSeed(),
  onDownload: showDownload,
  onChange: (readings, game) => {
    showValues(table, readings);
    pixels.refresh();
    showVerdict(readings, game);
  },
  onNewGame: () => byId('story').replaceChildren(),
  onError: (error) => {
    const advice = isCrash(error)
      ? 'Reload the page; your listing is kept.'
      : 'Mend the listing and run it again.';
    say(`${describeFault(error)} ${advice}`, 'bad');
    if (listing.text === takenText) listing.refuse(describeFault(error));
    hasFailed = true;
  },
});
const transport = new Transport({
  pause: (paused) => (stages.paused = paused),
  step: () => stages.step(),
});
const pixels = new PixelView(stages);
const checks = new CheckPanel(() =>
  takeListing({ restart: false }) ? beetleCheck(original(), nextSeed()) : undefined,
);

/** What was said of one text says nothing of the next. */
function withdrawVerdicts(): void {
  checks.clear();
  if (hasFailed) say('The boards have stopped. Run the listing to start them again.', '');
  else stages.report();
}

function showVerdict(readings: Readings, game: BeetleGame): void {
  byId('frame-count').textContent = String(game.movie.ticks);
  const differing = differingFields(readings, FIELDS);
  if (differing.length > 0) say(`The sides differ in ${differing.join(', ')}.`, 'bad');
  else if (!game.hasStarted) say('Ready. Press Start on either side.', '');
  else if (listing.text !== takenText) {
    say('The boards play the script that was last run, not the text in the editor.', '');
  } else {
    const { beetle } = game.position;
    const place = `the beetle is ${isOnBoard(beetle) ? `on ${cellName(beetle)}` : 'off the board'}`;
    say(`Both sides agree: ${game.result === 'playing' ? place : game.result}.`, 'good');
  }
}

/** Publishes the SWF anew, and resolves to whether both sides are now playing it. */
async function load(): Promise<boolean> {
  const script = moveScript === undefined ? 'our reconstruction' : 'your listing';
  byId('ruffle-caption').textContent = `${script}, as SWF ${original().swf} in Ruffle`;
  say('Loading…', '');
  if (hasFailed) listing.read();
  hasFailed = false;
  try {
    const isLatest = await stages.load(original());
    byId('ruffle-loading').hidden = true;
    return isLatest;
  } catch (error) {
    showNoRuffle(error as Error);
    return false;
  }
}

async function restart(): Promise<boolean> {
  const isLoaded = await load();
  if (isLoaded) stages.start();
  return isLoaded;
}

/** Makes the editor's text the move script, if it can run. */
function takeListing(options = { restart: true }): boolean {
  const found = listing.read();
  if (!found) return false;
  const before = moveScript;
  takenText = listing.text;
  moveScript = listing.isReconstruction ? undefined : found.source;
  if (options.restart || moveScript !== before) void restart();
  else stages.report();
  return true;
}

async function demonstrate({ swf, turns, during, after }: Demo): Promise<void> {
  if (swf && swf !== original().swf) {
    byId(`swf-${swf}`, HTMLInputElement).checked = true;
    checks.clear();
  }
  if (!(await load())) return;
  transport.paused = false;
  const finished = stages.perform(turns);
  const caveat = moveScript === undefined ? '' : ' That is the port; your listing may differ.';
  byId('story').textContent = during;
  byId('stages').scrollIntoView({ block: 'nearest' });
  const endings = {
    complete: after + caveat,
    interrupted: 'You took over, so the demonstration has stopped.',
    cancelled: '',
  };
  byId('story').textContent = endings[await finished];
}

function download(): void {
  if (!takeListing({ restart: false })) return;
  const name = `beetle-swf${original().swf}.swf`;
  saveFile(name, beetleSwf(original()), 'application/x-shockwave-flash');
}

byId('version').addEventListener('change', () => {
  checks.clear();
  void restart();
});
byId('walk-off').addEventListener('click', () => void demonstrate(WALK_OFF));
byId('capital-long').addEventListener('click', () => void demonstrate(CAPITAL_LONG));
byId('download').addEventListener('click', download);
void load();
