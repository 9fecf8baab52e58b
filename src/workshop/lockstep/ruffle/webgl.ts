import { replace } from '../replace';

/** Runs inside the frame. A browser wipes a WebGL canvas once it is shown, and we read it later. */
export function keepWebGlPictures(): void {
  replace(HTMLCanvasElement.prototype, 'getContext', (_, [kind, settings], getContext) =>
    getContext(
      kind,
      kind === '2d' ? settings : { ...(settings as object), preserveDrawingBuffer: true },
    ),
  );
}
