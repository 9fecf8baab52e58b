import { beetleStage } from '../../../../stage/beetle/stage';
import { CELL_SIZE } from '../../../../symbols/parts/measures';
import { pictureOf } from '../../../workshop/lockstep/picture';
import { TOLERANCE, comparePixels } from '../../../workshop/lockstep/pixels';
import type { RuffleFrame } from '../../../workshop/lockstep/ruffle/frame';
import { byId, setText } from '../../../runtime/player/dom';
import type { Player } from '../../../runtime/features/sound/player';
import type { Rectangle } from '../../../runtime/player/rectangle';
import { PixelPanel } from '../shared/bench';
import type { SideBySide } from './side-by-side';

/** Flash widens any line to a whole pixel, so the pictures are compared at a size with no such line. */
const SCALE = 2;
/** Between two comparisons, which leaves the game time to run. */
const REST_MS = 100;
/** In stage pixels: another font's letters may reach a little further. */
const TEXT_MARGIN = 2;

const percent = (share: number): string => `${(Math.floor(share * 10_000) / 100).toFixed(2)}%`;

/** Shows where the two pictures differ. It costs nothing while it is closed. */
export class PixelView {
  private readonly panel = new PixelPanel(() => this.refresh());
  private timer: number | undefined;

  constructor(private readonly stages: SideBySide) {
    byId('tolerance').textContent = String(TOLERANCE);
  }

  refresh(): void {
    if (!this.panel.isOpen) return;
    this.panel.element.ariaBusy = 'true';
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      if (this.stages.isRunning) this.draw();
      this.panel.element.ariaBusy = 'false';
    }, REST_MS);
  }

  private draw(): void {
    const ruffle = enlargedPicture(this.stages.frame);
    const { width, height } = ruffle;
    const port = portPicture(this.stages.player, width, height);
    const result = comparePixels(port.picture, ruffle, port.text, CELL_SIZE * SCALE);
    this.panel.show(new ImageData(result.marked, width), result.isMatch);
    setText(byId('pixel-agreement'), percent(result.agreement));
    setText(byId('pixel-patch'), percent(result.worstPatch));
  }
}

function enlargedPicture(frame: RuffleFrame): ImageData {
  const { style } = frame.iframe;
  const { cssText } = style;
  style.minWidth = style.width = `${(SCALE * beetleStage.width) / devicePixelRatio}px`;
  const picture = frame.pixels();
  style.cssText = cssText;
  // Draws it at its own size again, before anyone can see.
  frame.pixels();
  return picture;
}

/** What the player shows, drawn again at another size, and where its text lies. */
function portPicture(
  player: Player,
  width: number,
  height: number,
): { picture: ImageData; text: Rectangle[] } {
  const picture = pictureOf(player, width, height);
  const { stage } = player.viewport;
  const scale = Math.min(width / beetleStage.width, height / beetleStage.height);
  const textAreas = (view: createjs.DisplayObject): Rectangle[] => {
    if (view instanceof createjs.Container) return view.children.flatMap(textAreas);
    const box = view instanceof createjs.Text && view.getBounds();
    if (!box) return [];
    const { x, y, width, height } = box.pad(TEXT_MARGIN, TEXT_MARGIN, TEXT_MARGIN, TEXT_MARGIN);
    const [from, to] = [
      view.localToLocal(x, y, stage),
      view.localToLocal(x + width, y + height, stage),
    ];
    const size = { width: scale * (to.x - from.x), height: scale * (to.y - from.y) };
    return [{ x: scale * from.x, y: scale * from.y, ...size }];
  };
  return { picture, text: textAreas(stage) };
}
