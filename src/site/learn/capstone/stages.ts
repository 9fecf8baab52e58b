import { FIREFLIES_SOUNDS } from '../../../../assets/fireflies-sounds';
import { wavDataUri } from '../../../../assets/synth';
import { HEIGHT, WIDTH } from '../../../../symbols/fireflies/measures';
import { Speaker } from '../../../runtime/features/sound/speaker';
import { byId, element } from '../../../runtime/player/dom';
import type { Input } from '../../../workshop/lockstep/lockstep';
import type { Play } from '../../../workshop/plays/input-file';
import { Transport } from '../../pages/shared/bench';
import { connectMuteButton } from '../../pages/shared/mute-button';
import { keyPad } from '../../pair/key-pad';
import { Session } from '../../pair/session';
import { button, card } from '../parts';
import type { Sources } from '../../../course/capstone/answer';
import { type Edition, swfOf } from '../../../course/capstone/editions';
import { guarded } from '../../../course/capstone/guarded';
import { scriptsIn } from '../../../workshop/inspector/listings';

/** The SWF and the learner's port, side by side to be played, with the inspector: as on Migrate. */
export class Stages {
  readonly element: HTMLElement;

  private readonly inspectButton = button('Inspect', () => {
    this.setInspecting(!this.isInspecting);
    if (this.isInspecting) this.session?.inspector.tell({ kind: 'show' });
  });
  private readonly editionButton = button('SWF with the feature', () => {
    this.edition = this.edition === 'original' ? 'featured' : 'original';
    void this.play();
  });
  private readonly stale = element(
    'p',
    { class: 'notice', hidden: '' },
    'You have edited the port. Restart plays the new one.',
  );
  private readonly speaker = new Speaker({
    chime: () => wavDataUri(FIREFLIES_SOUNDS.chime()),
    thud: () => wavDataUri(FIREFLIES_SOUNDS.thud()),
  });
  private transport: Transport | undefined;
  private session: Session | undefined;
  private edition: Edition = 'original';
  private isInspecting = false;

  constructor(
    private readonly sources: () => Sources,
    leaving: AbortSignal,
  ) {
    const mute = element('button', { type: 'button', class: 'button' }, 'Mute');
    connectMuteButton(mute, this.speaker);
    const named = (id: string, label: string): HTMLElement =>
      element('button', { type: 'button', class: 'button', id }, label);
    this.element = card(
      element('h2', {}, 'Play'),
      element(
        'div',
        { class: 'controls' },
        named('pause', 'Pause'),
        named('step', 'Step a frame'),
        button('Restart', () => void this.play()),
        element('span', { class: 'frames' }, 'frame ', element('span', { id: 'frame-count' })),
        this.editionButton,
        mute,
        this.inspectButton,
      ),
      element(
        'div',
        { class: 'tally' },
        element('p', { id: 'verdict', role: 'status' }),
        element('p', { id: 'story' }),
        this.stale,
      ),
      pair(),
      keyPad((input) => this.session?.give(input)),
    );
    this.element.classList.add('stages');
    leaving.addEventListener('abort', () => {
      this.session?.close();
      this.speaker.dispose();
    });
  }

  /** Call it once the element is in the page. */
  start(): void {
    this.transport = new Transport({
      pause: (paused) => this.session?.inspector.tell({ kind: 'paused', paused }),
      step: () => this.session?.step(),
    });
    // A button that is pressed by a key, which gives a detail of 0, keeps the focus.
    byId('pause').addEventListener('click', ({ detail }) => detail > 0 && this.session?.takeKeys());
    void this.restart(matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  pause(): void {
    if (this.transport) this.transport.paused = true;
  }

  outdate(): void {
    this.stale.hidden = false;
  }

  /** Plays both to the end of some input, and leaves them there with the inspector open. */
  async inspect({ seed, inputs }: Play): Promise<void> {
    const isSpace = (input: Input): boolean => keyDownOf(input) === ' ';
    if (inputs.some(isSpace)) this.edition = 'featured';
    this.isInspecting = true;
    this.inspectButton.focus({ preventScroll: true });
    this.element.scrollIntoView();
    const session = await this.restart(true, seed);
    // Or the beetle would walk on by itself when the learner plays on.
    const releases = [...new Set(inputs.flatMap((input) => keyDownOf(input) ?? []))];
    for (const input of [...inputs, ...releases.map((keyUp) => ({ keyUp }))]) session?.give(input);
  }

  private async play(): Promise<void> {
    const pressed = document.activeElement;
    const session = await this.restart(false);
    if (document.activeElement === pressed) session?.controls?.focus();
  }

  private async restart(isPaused: boolean, seed?: number): Promise<Session | undefined> {
    if (!this.transport) return undefined;
    const sources = this.sources();
    this.session?.close();
    this.stale.hidden = true;
    this.editionButton.ariaPressed = String(this.edition === 'featured');
    const movie = {
      swf: swfOf(this.edition),
      files: sources,
      playable: guarded(sources),
      scripts: scriptsIn(sources),
    };
    const session = (this.session = new Session(movie, this.transport));
    session.inspector.onSound = (name) => this.speaker.play(name);
    this.transport.paused = isPaused;
    this.setInspecting(this.isInspecting);
    await session.start({ seed });
    return session;
  }

  private setInspecting(isOpen: boolean): void {
    this.isInspecting = isOpen;
    this.inspectButton.ariaExpanded = String(isOpen);
    this.session?.inspector.tell({ kind: 'inspect', isOpen });
  }
}

function keyDownOf(input: Input): string | undefined {
  return typeof input === 'object' && 'keyDown' in input ? input.keyDown : undefined;
}

/** The places that a Session fills. */
function pair(): HTMLElement {
  const figure = (kind: string, name: string, player: string, side: Node): HTMLElement => {
    const caption = element('figcaption', {}, element('b', {}, name), ` ${player}`);
    return element('figure', { class: kind }, caption, side);
  };
  const side = (id: string): HTMLElement => element('div', { id, class: 'side' });
  return element(
    'div',
    { id: 'pair', style: `--ratio: ${WIDTH} / ${HEIGHT}` },
    figure('original', 'The SWF', 'in Ruffle', side('ruffle')),
    figure('port', 'Your port', 'in TypeScript', element('div', { id: 'port' }, side('port-side'))),
  );
}
