import { BeetleGame } from '../../../game/game';
import { BeetleOverlay } from '../../../game/overlay';
import { aimAtCell, beetlePlayer } from '../../../game/player';
import { beetleStage } from '../../../../stage/beetle/stage';
import type { Original } from '../../../game/compare/beetle-swf';
import { diceOf } from '../../../game/compare/games';
import { Twins } from '../../../game/compare/twins';
import { clearOfEdges } from '../../../workshop/lockstep/edges';
import { type Input, give } from '../../../workshop/lockstep/lockstep';
import type { Readings } from '../../../game/compare/reading';
import { RuffleFrame, type RuffleFrameOptions } from '../../../workshop/lockstep/ruffle/frame';
import type { Player } from '../../../runtime/features/sound/player';
import { type PointerTarget, connectPointer } from '../../../runtime/player/pointer-input';
import { Viewport } from '../../../runtime/player/viewport';
import { STONE_COUNT } from '../../../rules/board';
import { rollFor } from '../../../rules/dice';
import type { Turn } from '../../../rules/game';
import type { Point } from '../../../runtime/symbols/art';

export interface SideBySideOptions {
  readonly portHost: HTMLElement;
  readonly ruffleHost: HTMLElement;
  /** The dice of the first game. Each later game takes the next seed. */
  readonly seed: number;
  readonly onDownload: RuffleFrameOptions['onProgress'];
  /** After every frame and every click. */
  readonly onChange: (readings: Readings, port: BeetleGame) => void;
  readonly onNewGame: () => void;
  /** Ruffle has stopped the movie. Nothing moves until the next `load`. */
  readonly onError: (error: Error) => void;
}

/** How a scripted game ended: played out, clicked into, or lost with its game. */
export type Ending = 'complete' | 'interrupted' | 'cancelled';

/** A listing may go on moving things after the port has come to rest. */
const TICKS_BEFORE_SLEEP = 24;
const SILENT_AND_STILL = { paused: true, interactive: false, sounds: {}, safeArea: undefined };

/** The two stages, under one clock and one pointer. */
export class SideBySide {
  readonly frame: RuffleFrame;
  player: Player;
  paused = false;

  private sides: Twins | undefined;
  private overlay: BeetleOverlay | undefined;
  private seed: number;
  private dice: number[] = [];
  private loads = 0;
  private idleTicks = 0;
  private script: { turns: Turn[]; end: (ending: Ending) => void } | undefined;

  constructor(private readonly options: SideBySideOptions) {
    const { portHost, ruffleHost, onDownload } = options;
    this.seed = options.seed;
    // Something to look at while Ruffle loads.
    this.player = beetlePlayer(
      portHost,
      new BeetleGame({ swf: 6, roll: () => 0 }),
      SILENT_AND_STILL,
    );
    this.frame = new RuffleFrame(ruffleHost, {
      title: 'The SWF in Ruffle',
      onProgress: onDownload,
    });
    // An empty pane over Ruffle takes the pointer, so that both sides take it in the same way.
    this.listenTo(new Viewport(ruffleHost, { ...beetleStage, background: 'transparent' }));
    setInterval(() => {
      if (!this.paused && this.idleTicks < TICKS_BEFORE_SLEEP) this.step();
    }, 1000 / beetleStage.frameRate);
  }

  /** False while a movie loads, and after an error. */
  get isRunning(): boolean {
    return this.sides !== undefined;
  }

  /** Puts both sides on the intro frame. False means that a later load has overtaken this one. */
  async load(original: Original): Promise<boolean> {
    const ticket = ++this.loads;
    this.halt();
    const sides = await Twins.load(this.frame, original);
    if (ticket !== this.loads) return false;
    this.player.dispose();
    this.player = beetlePlayer(this.options.portHost, sides.port, SILENT_AND_STILL);
    this.listenTo(this.player.viewport);
    sides.port.movie.listen({
      script: ({ name }) => {
        if (name !== 'newGame') return;
        this.endScript('cancelled');
        this.options.onNewGame();
        const seed = this.seed++;
        this.dice = Array.from({ length: STONE_COUNT + 1 }, (_, step) => rollFor(seed, step));
        sides.setDice(this.dice);
      },
    });
    this.overlay = new BeetleOverlay(this.player.viewport, sides.port, {
      clickStart: () => this.start(),
      clickCell: (cell) => {
        this.endScript('interrupted');
        this.act(() => sides.clickCell(cell));
      },
    });
    this.sides = sides;
    this.report();
    return true;
  }

  /** Calls `onChange` now. */
  report(): void {
    this.act(() => undefined);
  }

  /** Clicks Start, or re-play. */
  start(): void {
    this.act((sides) => sides.clickStart());
  }

  /** One frame on both sides. */
  step(): void {
    const { idleTicks } = this;
    this.act((sides) => {
      sides.both.tick();
      if (sides.port.movie.isIdle) this.followScript(sides);
    });
    if (this.sides?.port.movie.isIdle) this.idleTicks = idleTicks + 1;
  }

  /** Plays these turns in a new game. */
  perform(turns: readonly Turn[]): Promise<Ending> {
    this.start();
    this.sides?.setDice(Object.assign(this.dice, diceOf(turns)));
    return new Promise((end) => (this.script = { turns: [...turns], end }));
  }

  private followScript(sides: Twins): void {
    const turn = this.script?.turns.shift();
    if (turn) sides.clickCell(turn.place);
    else this.endScript('complete');
  }

  private endScript(ending: Ending): void {
    this.script?.end(ending);
    this.script = undefined;
  }

  private halt(): void {
    this.sides = undefined;
    this.endScript('cancelled');
  }

  private act(work: (sides: Twins) => void): void {
    const { sides } = this;
    if (!sides) return;
    try {
      work(sides);
      this.idleTicks = 0;
      this.overlay?.refresh();
      this.options.onChange(sides.read(), sides.port);
    } catch (error) {
      this.halt();
      this.options.onError(error as Error);
    }
  }

  private listenTo(viewport: Viewport): void {
    const current = (): Twins | undefined => this.sides;
    const giveBoth = (input: Input): void => this.act((sides) => give(sides.both, input));
    const target: PointerTarget = {
      get wantsHandCursor() {
        return current()?.port.movie.pointer.wantsHandCursor ?? false;
      },
      moveTo: (point) =>
        this.act(({ both, port }) => both.pointer.moveTo(point && clearOfEdges(port.movie, point))),
      down: () => {
        this.endScript('interrupted');
        giveBoth('down');
      },
      up: () => giveBoth('up'),
    };
    const aim = (point: Point): Point => (current()?.port.hasStarted ? aimAtCell(point) : point);
    connectPointer(viewport, target, aim);
  }
}
