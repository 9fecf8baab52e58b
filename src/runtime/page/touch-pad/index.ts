/** A game's keys on a touch screen. `mount` takes it, so a page with no pad ships none of this. */
import { element } from '../../player/dom';
import type { Extension } from '../../player/extension';
import type { Port, TouchPad } from '../mount';
import { type Size, marginsFor } from './arrangement';
import { Controls, type DirectionPad, type PadButton, roundButton } from './controls';
import { Fingers } from './fingers';
import { type PadKey, Typist, codesOf } from './typist';

export interface PadLayout {
  /** For each thumb, from the corner out. */
  readonly left?: readonly (DirectionPad | PadButton)[];
  readonly right?: readonly (DirectionPad | PadButton)[];
  /** Keys that are seldom needed, folded away behind one button. */
  readonly more?: readonly PadButton[];
}

const GAP = 8;
const MORE_HEIGHT = 44;
/** Its opacity where there is no room but on the stage. */
const OVER_THE_STAGE = '0.55';

/** Throws for a key that no keyboard has, even on a screen that would not show it. */
export function touchPad(layout: PadLayout): TouchPad {
  const { left = [], right = [], more = [] } = layout;
  for (const control of [...left, ...right, ...more]) keysOf(control).forEach(codesOf);
  return { attach: (port) => attach(port, { left, right, more }) };
}

function sizeOf({ offsetWidth: width, offsetHeight: height }: HTMLElement): Size {
  return { width, height };
}

function isButton(control: DirectionPad | PadButton): control is PadButton {
  return typeof control !== 'object' || 'key' in control;
}

function keysOf(control: DirectionPad | PadButton): PadKey[] {
  if (!isButton(control)) return Object.values(control).filter((key) => key !== undefined);
  return [typeof control === 'object' ? control.key : control];
}

function attach(
  { box, stage, movie, player }: Port<unknown>,
  layout: Required<PadLayout>,
): Extension {
  const typist = new Typist(movie);
  const fingers = new Fingers<PadKey>({
    down(key) {
      controls.light(key, true);
      typist.down(key);
    },
    up(key) {
      controls.light(key, false);
      typist.up(key);
    },
  });
  const controls: Controls = new Controls(fingers);
  const letGo = (): void => {
    fingers.liftAll();
    typist.finish();
  };

  const [left, right] = [
    side('left', layout.left, controls),
    side('right', layout.right, controls),
  ];
  const style =
    'position:absolute;inset:0;pointer-events:none;-webkit-user-select:none;user-select:none';
  const pad = element(
    'div',
    { class: 'touch-pad', role: 'group', 'aria-label': 'Touch pad', style },
    left,
    right,
  );
  if (layout.more.length > 0)
    fold(
      layout.more.map((key) => controls.button(key)),
      pad,
      right,
    );
  // Safari zooms on a double tap, and shows a magnifier on a long one, whatever `touch-action` says.
  pad.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  const coarse = matchMedia('(pointer: coarse)');
  let isTouched = false;
  const arrange = (): void => {
    const isShown = coarse.matches || isTouched;
    if (isShown && !pad.isConnected) box.append(pad);
    if (!isShown) letGo();
    if (!isShown) pad.remove();

    // A host with no height of its own grows to hold the pad, and both must then fit the screen.
    const grows = stage.style.aspectRatio !== '' && !box.matches(':fullscreen');
    const room = { ...sizeOf(box), ...(grows && { height: innerHeight }) };
    const margins = isShown
      ? marginsFor(room, movie.definition, sizeOf(left), sizeOf(right))
      : undefined;
    stage.style.padding = margins
      ? `0 ${margins.right}px ${margins.bottom}px ${margins.left}px`
      : '';
    pad.style.opacity = margins ? '' : OVER_THE_STAGE;
  };
  const touched = (now: boolean): void => {
    if (now === isTouched) return;
    isTouched = now;
    arrange();
  };

  const listening = new AbortController();
  const { signal } = listening;
  // Not within the observer's turn, since it may change the very size that is observed.
  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => signal.aborted || arrange()),
  );
  observer.observe(box);
  coarse.addEventListener('change', arrange, { signal });
  // A laptop with a touch screen has the pad from a touch until a real key is pressed.
  box.addEventListener('pointerup', ({ pointerType }) => pointerType === 'touch' && touched(true), {
    signal,
  });
  addEventListener('keydown', () => touched(false), { signal });
  addEventListener('blur', letGo, { signal });
  arrange();
  return {
    paused: () => player.clock.isRunning || letGo(),
    dispose() {
      letGo();
      listening.abort();
      observer.disconnect();
    },
  };
}

/** Direction pads have a row each, and buttons come in twos. */
function side(
  edge: 'left' | 'right',
  given: Required<PadLayout>['left'],
  controls: Controls,
): HTMLElement {
  const rows: HTMLElement[] = [];
  let open: HTMLElement | undefined;
  const perRow = given.filter(isButton).length > 2 ? 2 : 1;
  for (const control of given) {
    if (!open || open.children.length === perRow || !isButton(control)) {
      const direction = edge === 'left' ? 'row' : 'row-reverse';
      rows.push(
        (open = element('div', { style: `display:flex;flex-direction:${direction};gap:${GAP}px` })),
      );
    }
    open.append(isButton(control) ? controls.button(control) : controls.directionPad(control));
    if (!isButton(control)) open = undefined;
  }
  const style = `position:absolute;bottom:0;${edge}:0;display:flex;flex-direction:column-reverse;gap:${GAP}px;
    align-items:${edge === 'left' ? 'start' : 'end'}`;
  const made = element('div', { style }, ...rows);
  if (rows.length > 0) made.style.padding = `${GAP}px ${GAP}px ${3 * GAP}px`;
  return made;
}

/** Puts buttons in a tray at the top, which one more button opens and closes. */
function fold(buttons: readonly HTMLElement[], pad: HTMLElement, right: HTMLElement): void {
  const style = `display:none;flex-wrap:wrap;justify-content:center;gap:${GAP}px;padding:${GAP}px`;
  const tray = element('div', { style }, ...buttons);
  const toggle = roundButton('•••', MORE_HEIGHT);
  Object.assign(toggle, { ariaLabel: 'More keys', ariaExpanded: 'false' });
  // Only a first finger makes a click.
  toggle.addEventListener('pointerup', () => {
    const isOpen = toggle.ariaExpanded !== 'true';
    toggle.ariaExpanded = String(isOpen);
    tray.style.display = isOpen ? 'flex' : 'none';
  });
  if (right.children.length > 0) toggle.style.marginBottom = `${GAP}px`;
  right.style.padding ||= `${GAP}px`;
  right.append(toggle);
  pad.prepend(tray);
}
