import type { BasePlayer } from '../../runtime/player/base-player';
import { element } from '../../runtime/player/dom';
import { checkPictureSize } from './picture-size';

/** What a player shows, drawn again at another size. Like Ruffle, it centres the stage. */
export function pictureOf(player: BasePlayer, width: number, height: number): ImageData {
  checkPictureSize(width, height);
  const context = readableCanvas(width, height);
  const stage = player.movie.definition;
  const scale = Math.min(width / stage.width, height / stage.height);
  context.fillStyle = stage.background;
  context.fillRect(0, 0, width, height);
  context.translate((width - scale * stage.width) / 2, (height - scale * stage.height) / 2);
  context.scale(scale, scale);
  player.draw();
  player.viewport.stage.draw(context);
  return context.getImageData(0, 0, width, height);
}

export function readableCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = element('canvas', { width: `${width}`, height: `${height}` });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas');
  return context;
}

/** A picture as a PNG file, in base64. */
export function pngOf(picture: ImageData): string {
  const context = readableCanvas(picture.width, picture.height);
  context.putImageData(picture, 0, 0);
  return context.canvas.toDataURL().slice('data:image/png;base64,'.length);
}
