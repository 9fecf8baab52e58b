import '../shared/site.css';
import '../shared/bench.css';
import '../../pair/pair.css';
import './migrate.css';
import { byId, setText } from '../../../runtime/player/dom';
import type { Target } from '../inspector-frame/messages';
import { type Tone, Transport } from '../shared/bench';
import { acceptFiles, saveFile } from '../shared/files';
import { type ImportedMovie, runJob, unlessCancelled } from '../../importer/jobs';
import { Session } from '../../pair/session';
import { CodePageChoice } from './code-page';
import { PixelView } from './pixel-view';
import { findingsInBrief, reportView } from './report-view';
import { ScreenKeys } from './screen-keys';

/** With no file, our own game. */
interface Choice {
  readonly file?: File;
  readonly encoding?: string;
}

interface Opened extends Choice {
  readonly movie: ImportedMovie;
}

const [inspectButton, steerButton] = [byId('inspect'), byId('steer')];
/** The last movie to have got as far as its first frame, or to have failed there. */
let opened: Opened | undefined;
/** What the page shows, which may still be starting. */
let shown: Opened | undefined;
let session: Session | undefined;
let opening: AbortController | undefined;

const pixels = new PixelView();
const screenKeys = new ScreenKeys((input) => session?.give(input));
const codePage = new CodePageChoice((encoding) => void open({ file: shown?.file, encoding }));
const transport = new Transport({
  pause: (paused) => session?.inspector.tell({ kind: 'paused', paused }),
  step: () => session?.step(),
});

function tell(id: 'open-status' | 'download-status', message: string, tone: Tone = ''): void {
  setText(byId(id), message);
  byId(id).className = tone;
}

function nameOf({ file }: Choice): string {
  return file?.name ?? 'Our game';
}

/** The movie that is open plays on during the import, and comes back if this is cancelled later. */
async function open(choice: Choice): Promise<void> {
  opening?.abort();
  const { signal } = (opening = new AbortController());
  const name = nameOf(choice);
  const bar = byId('import-progress', HTMLProgressElement);
  const begin = (work: string): void => {
    bar.removeAttribute('value');
    tell('open-status', `${work} ${choice.file?.name ?? 'our game'}…`);
  };
  byId('importing').hidden = false;
  try {
    begin('Importing');
    const onProgress = (share: number): void => void (bar.value = share);
    const movie = await runJob({ kind: 'import', ...choice }, { signal, onProgress });
    begin('Starting');
    await unlessCancelled(show({ ...choice, movie }), signal);
    opened = shown;
    tell('open-status', `${name} is open.${findingsInBrief(movie)}`);
  } catch (error) {
    if (shown !== opened) void show(opened);
    if (opening.signal !== signal) return;
    if (opened) codePage.show(opened.movie.report);
    const still = opened ? ` ${nameOf(opened)} is still open.` : '';
    const message = `${name} was not opened. ${(error as Error).message}${still}`;
    tell('open-status', message, signal.aborted ? '' : 'bad');
  }
  if (document.activeElement === byId('cancel')) byId('open').focus();
  byId('importing').hidden = true;
}

async function show(next: Opened | undefined): Promise<void> {
  shown = next;
  byId('movie').hidden = !next;
  if (next) {
    byId('report').replaceChildren(...reportView(next.movie, showInInspector));
    codePage.show(next.movie.report);
  }
  tell('download-status', '');
  screenKeys.reset();
  transport.paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  await restart();
}

async function restart(): Promise<void> {
  session?.close();
  pixels.show();
  session = shown && new Session(shown.movie, transport, (tally) => pixels.show(tally));
  if (!session) return;
  session.inspector.onKeys = (codes) => screenKeys.offer(codes);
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

acceptFiles((file) => void open({ file }));
onClick('example', () => open({}));
onClick('cancel', () => opening?.abort());
onClick('restart', restart);
onClick('inspect', () => setInspecting(inspectButton.ariaExpanded !== 'true'));
onClick('steer', () => {
  const isSteered = steerButton.ariaPressed !== 'true';
  setSteered(isSteered);
  if (isSteered) session?.controls?.focus();
});
onClick('download', () => shown && download(shown.movie));
onClick('save-input', () => {
  if (shown && session)
    saveFile(`${shown.movie.name}.input.json`, session.inputFile, 'application/json');
});
