import { type Globals, type MovieClip, add, trace } from 'nine-stones/actionscript';

/** button 'bell', on (release) */
export function bellRelease(clip: MovieClip, { _root }: Globals): void {
  _root.score++;
  trace(add('rung ', _root.score));
}
