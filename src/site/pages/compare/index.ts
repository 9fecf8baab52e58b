import '../shared/site.css';
import './compare.css';
import './value-table.css';
import './workshop.css';
import { type Original, beetleSwf } from '../../../game/compare/beetle-swf';
import { describeFault, isCrash } from '../../../game/compare/fault';
import type { BeetleGame } from '../../../game/game';
import { FIELDS, type Readings, differingFields } from '../../../game/compare/reading';
import { byId, element } from '../../../runtime/player/dom';
import { cellName, isOnBoard } from '../../../rules/board';
import { freshSeed } from '../../../rules/dice';
import { CheckPanel } from './check-panel';
import { CAPITAL_LONG, type Demo, WALK_OFF } from './demos';
import { ListingPanel } from './listing-panel';
import { ValueTable, setText } from './value-table';
import { PixelView } from './pixel-view';
import { SideBySide } from './side-by-side';

const seedAskedFor = /^\d+$/.exec(new URLSearchParams(location.search).get('seed') ?? '')?.[0];
const nextSeed = (): number => Number(seedAskedFor ?? freshSeed());

const swf7 = byId('swf-7', HTMLInputElement);
const downloadBar = byId('ruffle-progress', HTMLProgressElement);
/** The listing that the right-hand stage plays, if it is not our reconstruction. */
let moveScript: string | undefined;
const original = (): Original => ({ swf: swf7.checked ? 7 : 6, moveScript });

const table = new ValueTable(byId('values'), 'Live values', FIELDS);
const listing = new ListingPanel(() => void takeListing());
const stages = new SideBySide({
  portHost: byId('port'),
  ruffleHost: byId('ruffle'),
  seed: nextSeed(),
  onDownload: (loaded, total) => {
    if (total) downloadBar.value = loaded / total;
    byId('ruffle-size').textContent = `${(loaded / 1e6).toFixed(1)} MB`;
  },
  onChange: (readings, game) => {
    table.show(readings);
    pixels.refresh();
    showVerdict(readings, game);
  },
  onNewGame: () => byId('story').replaceChildren(),
  onError: (error) => {
    const advice = isCrash(error)
      ? 'Reload the page; your listing is kept.'
      : 'Mend the listing and run it again.';
    say(`${describeFault(error)} ${advice}`, 'bad');
    listing.refuse(describeFault(error));
  },
});
const pixels = new PixelView(stages);
const checks = new CheckPanel(
  () => (takeListing({ restart: false }) ? original() : undefined),
  nextSeed,
);

function say(message: string, tone: 'good' | 'bad' | ''): void {
  setText(byId('verdict'), message);
  byId('verdict').className = tone;
}

function showVerdict(readings: Readings, game: BeetleGame): void {
  byId('frame-count').textContent = String(game.movie.ticks);
  const differing = differingFields(readings, FIELDS);
  if (differing.length > 0) say(`The sides differ in ${differing.join(', ')}.`, 'bad');
  else if (!game.hasStarted) say('Ready. Press Start on either side.', '');
  else {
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
  try {
    const isLatest = await stages.load(original());
    byId('ruffle-loading').hidden = true;
    return isLatest;
  } catch (error) {
    const cover = byId('ruffle-loading');
    cover.replaceChildren(
      element('p', { role: 'alert' }, (error as Error).message),
      element('p', {}, 'It is a download of some megabytes, and needs WebAssembly.'),
      element('a', { class: 'button', href: '' }, 'Try again'),
    );
    cover.hidden = false;
    say('Without Ruffle, nothing can be compared.', 'bad');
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
  moveScript = listing.isReconstruction ? undefined : found.source;
  if (moveScript !== before) checks.clear();
  if (options.restart || moveScript !== before) void restart();
  return true;
}

function setPaused(paused: boolean): void {
  stages.paused = paused;
  byId('pause').textContent = paused ? 'Play' : 'Pause';
}

async function demonstrate({ swf, turns, during, after }: Demo): Promise<void> {
  if (swf) byId(`swf-${swf}`, HTMLInputElement).checked = true;
  if (!(await load())) return;
  setPaused(false);
  const finished = stages.perform(turns);
  const caveat = moveScript === undefined ? '' : ' That is the port; your listing may differ.';
  byId('story').textContent = during;
  byId('stages').scrollIntoView({ block: 'nearest' });
  if (await finished) byId('story').textContent = after + caveat;
}

function download(): void {
  if (!takeListing({ restart: false })) return;
  const file = new Blob([beetleSwf(original())], { type: 'application/x-shockwave-flash' });
  const href = URL.createObjectURL(file);
  element('a', { href, download: `beetle-swf${original().swf}.swf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId('pause').addEventListener('click', () => setPaused(!stages.paused));
byId('step').addEventListener('click', () => {
  setPaused(true);
  stages.step();
});
byId('version').addEventListener('change', () => void restart());
byId('walk-off').addEventListener('click', () => void demonstrate(WALK_OFF));
byId('capital-long').addEventListener('click', () => void demonstrate(CAPITAL_LONG));
byId('download').addEventListener('click', download);
void load();
