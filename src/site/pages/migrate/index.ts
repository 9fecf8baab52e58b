import '../shared/site.css';
import '../shared/bench.css';
import '../../pair/pair.css';
import './migrate.css';
import { byId, setText } from '../../../runtime/player/dom';
import { type Play, writeInputFile } from '../../../workshop/plays/input-file';
import type { Target } from '../inspector-frame/messages';
import { type Tone, Transport } from '../shared/bench';
import { ignoreSecondClick } from '../shared/double-click';
import { saveFile } from '../shared/files';
import { type ImportedMovie, runJob } from '../../importer/jobs';
import { Session } from '../../pair/session';
import { CodePageChoice } from './code-page';
import { type Opened, Opener } from './opener';
import { PixelView } from './pixel-view';
import { reportView } from './report-view';
import { ScreenKeys } from './screen-keys';

const [inspectButton, steerButton] = [byId('inspect'), byId('steer')];
let session: Session | undefined;
let packing: ImportedMovie | undefined;

const opener: Opener = new Opener({
  show,
  play: () => session?.play,
  stay: ({ movie }) => codePage.show(movie.report),
});
const pixels = new PixelView(() => opener.opened?.movie, inspect);
const screenKeys = new ScreenKeys((input) => session?.give(input));
const codePage = new CodePageChoice(
  (encoding) =>
    void opener.open({ source: opener.opened?.source, path: opener.opened?.path, encoding }),
);
const transport = new Transport({
  pause: (paused) => session?.inspector.tell({ kind: 'paused', paused }),
  step: () => session?.step(),
});

function show(opened: Opened | undefined, play?: Play): void {
  byId('movie').hidden = !opened;
  if (opened) {
    byId('report').replaceChildren(...reportView(opened.movie, inspect));
    codePage.show(opened.movie.report);
  }
  tellOfDownload('');
  screenKeys.reset();
  transport.paused = play !== undefined || matchMedia('(prefers-reduced-motion: reduce)').matches;
  void restart(play);
  if (!transport.paused) session?.takeKeys();
}

async function restart(play?: Play): Promise<void> {
  session?.close();
  pixels.show();
  const movie = opener.opened?.movie;
  session =
    movie &&
    new Session(movie, transport, { onTally: (tally) => pixels.show(tally), looksBack: true });
  if (!session) return;
  session.inspector.onKeys = (codes) => screenKeys.offer(codes);
  setInspecting(inspectButton.ariaExpanded === 'true');
  await session.start(play);
  setSteered(steerButton.ariaPressed === 'true');
}

function setInspecting(isOpen: boolean): void {
  inspectButton.ariaExpanded = String(isOpen);
  session?.inspector.tell({ kind: 'inspect', isOpen });
}

/** Opens the inspector, and brings it or its target into view. */
function inspect(target?: Target): void {
  setInspecting(true);
  // The inspector may have gone with the port, and then this says why.
  if (session?.hasFailed) byId('verdict').scrollIntoView({ block: 'nearest' });
  if (target) byId('port').querySelector('iframe')?.focus({ preventScroll: true });
  session?.inspector.tell({ kind: 'show', target });
}

function setSteered(isSteered: boolean): void {
  steerButton.ariaPressed = String(isSteered);
  byId('steer-help').hidden = !isSteered;
  if (session?.controls) session.controls.steered = isSteered;
}

function tellOfDownload(message: string, tone: Tone = ''): void {
  const status = byId('download-status');
  setText(status, message);
  status.className = tone;
}

async function download(movie: ImportedMovie): Promise<void> {
  if (packing === movie) return;
  const { name, files } = (packing = movie);
  tellOfDownload('Packing the project…');
  byId('download-status').scrollIntoView({ block: 'nearest' });
  try {
    saveFile(`${name}.zip`, await runJob({ kind: 'zip', files }), 'application/zip');
    tellOfDownload(`${name}.zip is ready.`, 'good');
  } catch (error) {
    tellOfDownload(`The project was not packed. ${(error as Error).message}`, 'bad');
  }
  packing = undefined;
}

function onClick(id: string, act: (click: MouseEvent) => unknown): void {
  byId(id).addEventListener('click', act);
}

onClick('restart', () => restart());
onClick('inspect', () =>
  inspectButton.ariaExpanded === 'true' ? setInspecting(false) : inspect(),
);
onClick('steer', () => {
  const isSteered = steerButton.ariaPressed !== 'true';
  setSteered(isSteered);
  if (isSteered) session?.controls?.focus();
});
// A button that is pressed by a key, which gives a detail of 0, keeps the focus.
onClick('toolbar', ({ detail }) => detail > 0 && session?.takeKeys());
onClick('downloads', ignoreSecondClick);
onClick('download', () => opener.opened && download(opener.opened.movie));
onClick('save-input', () => {
  if (!opener.opened || !session) return;
  const { name } = opener.opened.movie;
  saveFile(`${name}.input.json`, writeInputFile(session.play), 'application/json');
});
void opener.reopen();
