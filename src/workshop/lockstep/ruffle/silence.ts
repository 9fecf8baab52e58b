/**
 * An audio context that plays nothing, and in which sounds stand still.
 *
 * Ruffle holds a timeline back until its streamed sound catches up. With no context at all that is
 * never, and the movie freezes. It overlooks a lag shorter than one buffer, and starts a stream again
 * at a lag of a second, so at this sample rate, where a buffer lasts two, it never holds one back.
 */
class SilentContext {
  readonly sampleRate = 1000;
  readonly currentTime = 0;
  /** Ruffle waits 200 ms on every load for a context that is not running. */
  readonly state = 'running';

  createBuffer(_channels: number, length: number): Partial<AudioBuffer> {
    return { length, getChannelData: () => new Float32Array(length) };
  }

  createBufferSource(): object {
    return { connect: ignore, start: ignore };
  }

  readonly resume = ignore;
  readonly suspend = ignore;
  readonly close = ignore;
}

function ignore(): void {
  return undefined;
}

/** Runs in Ruffle's window, before it loads a movie. */
export function silenceRuffle(): void {
  window.AudioContext = new Proxy(AudioContext, { construct: () => new SilentContext() });
}
