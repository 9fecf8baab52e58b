import './inspect-x-ray.css';
import type { BeetleSession } from '../../../game/session/session';
import {
  type ButtonState,
  DIRECTION_NAMES,
  type Reasoning,
  buttonStates,
  comingMove,
  explain,
  explainRoll,
  isKept,
  lastMove,
} from '../../../game/x-ray';
import type { Panel } from '../../../workshop/inspector/panel';
import { element } from '../../../runtime/player/dom';
import type { Viewport } from '../../../runtime/player/viewport';
import { DIRECTIONS } from '../../../rules/move';
import { buttonSigns, drawing, icon, verdictSigns } from './inspect-board';

/** One move's verdicts in words, under the radio button that puts them on the board. */
class MoveSection {
  readonly radio = element('input', { type: 'radio', name: 'x-ray-move' });
  readonly element: HTMLElement;
  private readonly words = element('div');

  constructor(
    title: string,
    private readonly whenNone: string,
  ) {
    this.element = element('div', {}, element('label', {}, this.radio, title), this.words);
  }

  show(move: Reasoning | undefined, isPuzzle: boolean): void {
    if (!move) return this.words.replaceChildren(element('p', {}, this.whenNone));
    const items = DIRECTIONS.map((direction) => {
      const verdict = isKept(move.verdicts[direction]) ? 'kept' : 'dropped';
      const head = element('b', {}, `${direction} ${DIRECTION_NAMES[direction]}, ${verdict}: `);
      const words = element('span', {}, head, explain(move, direction));
      return element(
        'li',
        {},
        icon(direction === move.taken ? 'taken' : verdict, direction),
        words,
      );
    });
    this.words.replaceChildren(
      element('ul', {}, ...items),
      element('p', {}, explainRoll(move, isPuzzle)),
    );
  }
}

/** The 225 hidden buttons, and why the beetle keeps or drops each direction. */
export class XRayPanel implements Panel {
  readonly title = 'X-ray';
  readonly element: HTMLElement;

  private readonly film = element('div');
  private readonly buttons = element('ul', { class: 'x-ray-buttons', 'aria-label': 'Buttons' });
  private readonly coming = new MoveSection('If it moved now', 'No game is under way.');
  private readonly last = new MoveSection('Its last move', 'Its next move will be explained here.');
  private shown = '';

  constructor(
    private readonly session: BeetleSession,
    private readonly viewport: Viewport,
  ) {
    this.coming.radio.checked = true;
    const moves = element(
      'div',
      { class: 'x-ray-moves', role: 'radiogroup', 'aria-label': 'The move drawn on the board' },
      this.coming.element,
      this.last.element,
    );
    moves.addEventListener('change', () => this.refresh());
    const lead = element('p', {}, 'The board takes no clicks: 225 invisible buttons on it do.');
    this.element = element('div', { class: 'x-ray' }, lead, this.buttons, moves);
  }

  refresh(): void {
    const { viewport } = this;
    const { game, match } = this.session;
    const isPuzzle = match.puzzle !== undefined;
    const states = game.hasStarted ? buttonStates(game) : [];
    const [coming, last] = [comingMove(game), lastMove(game)];
    const drawn = this.coming.radio.checked ? (coming ?? last) : last;
    const showing = JSON.stringify([states, coming, last, drawn, isPuzzle]);
    if (showing === this.shown) return;
    this.shown = showing;

    this.buttons.replaceChildren(...tally(states));
    this.coming.show(coming, isPuzzle);
    this.last.show(last, isPuzzle);
    const signs = [...buttonSigns(states), ...(drawn ? verdictSigns(drawn) : [])];
    const { width, height } = viewport.bounds;
    this.film.replaceChildren(drawing(`0 0 ${width} ${height}`, ...signs));
    if (!this.film.isConnected) viewport.cover(this.film, viewport.bounds);
  }

  hide(): void {
    this.film.remove();
    this.shown = '';
  }
}

function tally(states: readonly ButtonState[]): HTMLElement[] {
  if (states.length === 0) return [element('li', {}, 'They are attached when the game starts.')];
  const hidden = states.flatMap((state, index) => (state === 'hidden' ? `dian${index}` : []));
  return (['there', 'hidden', 'removed'] as const).map((state) => {
    const count = states.filter((each) => each === state).length;
    const names = state === 'hidden' && count > 0 ? ` (${hidden.join(', ')})` : '';
    return element('li', {}, icon(state), `${count} ${state}${names}`);
  });
}
