import '../shared/site.css';
import '../shared/bench.css';
import '../../pair/pair.css';
import './migrate.css';
import { byId, setText } from '../../../runtime/player/dom';
import type { Target } from '../inspector-frame/messages';
import { PixelPanel, type Tone, Transport } from '../shared/bench';
import { acceptFiles, saveFile } from '../shared/files';
import { type ImportedMovie, runJob } from '../../importer/jobs';
import { reportView } from './report-view';
import { Session } from '../../pair/session';

const [inspectButton, steerButton] = [byId('inspect'), byId('steer')];
let movie: ImportedMovie | undefined;
let session: Session | undefined;
let importing: AbortController | undefined;

const pixels = new PixelPanel(() => session?.showPixels());
const transport = new Transport({
  pause: (paused) => session?.inspector.tell({ kind: 'paused', paused }),
  step: () => session?.step(),
});

function tell(id: 'open-status' | 'download-status', message: string, tone: Tone = ''): void {
  setText(byId(id), message);
  byId(id).className = tone;
}

/** With no file, it opens our game. Until a movie has been imported, the one that is open stays. */
async function open(file?: File): Promise<void> {
  importing?.abort();
  const mine = (importing = new AbortController());
  const name = file?.name ?? 'Our game';
  const bar = byId('import-progress', HTMLProgressElement);
  bar.removeAttribute('value');
  byId('importing').hidden = false;
  tell('open-status', `Importing ${file?.name ?? 'our game'}…`);
  try {
    const onProgress = (share: number): void => void (bar.value = share);
    show(await runJob({ kind: 'import', file }, { signal: mine.signal, onProgress }));
    tell('open-status', `${name} is open.`);
  } catch (error) {
    const tone = mine.signal.aborted ? '' : 'bad';
    if (importing !== mine) return;
    tell('open-status', `${name} was not opened. ${(error as Error).message}`, tone);
  }
  if (document.activeElement === byId('cancel')) byId('open').focus();
  byId('importing').hidden = true;
}

function show(imported: ImportedMovie): void {
  movie = imported;
  byId('movie').hidden = false;
  byId('report').replaceChildren(...reportView(imported, showInInspector));
  tell('download-status', '');
  transport.paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  void restart();
}

async function restart(): Promise<void> {
  if (!movie) return;
  session?.close();
  session = new Session(movie, transport, pixels);
  setInspecting(inspectButton.ariaExpanded === 'true');
  await session.start();
  setSteered(steerButton.ariaPressed === 'true');
}

function setInspecting(isOpen: boolean): void {
  inspectButton.ariaExpanded = String(isOpen);
  session?.inspector.tell({ kind: 'inspect', isOpen });
}

function showInInspector(target: Target): void {
  setInspecting(true);
  byId('port').querySelector('iframe')?.focus();
  session?.inspector.tell({ kind: 'show', target });
}

function setSteered(isSteered: boolean): void {
  steerButton.ariaPressed = String(isSteered);
  byId('steer-help').hidden = !isSteered;
  if (session?.controls) session.controls.steered = isSteered;
}

async function download({ name, files }: ImportedMovie): Promise<void> {
  tell('download-status', 'Packing the project…');
  try {
    saveFile(`${name}.zip`, await runJob({ kind: 'zip', files }), 'application/zip');
    tell('download-status', `${name}.zip is ready.`, 'good');
  } catch (error) {
    tell('download-status', `The project was not packed. ${(error as Error).message}`, 'bad');
  }
}

const onClick = (id: string, act: () => unknown): void => byId(id).addEventListener('click', act);

acceptFiles((file) => void open(file));
onClick('example', () => open());
onClick('cancel', () => importing?.abort());
onClick('restart', restart);
onClick('inspect', () => setInspecting(inspectButton.ariaExpanded !== 'true'));
onClick('steer', () => {
  const isSteered = steerButton.ariaPressed !== 'true';
  setSteered(isSteered);
  if (isSteered) session?.controls?.focus();
});
onClick('download', () => movie && download(movie));
onClick('save-input', () => {
  if (movie && session) saveFile(`${movie.name}.input.json`, session.inputFile, 'application/json');
});
