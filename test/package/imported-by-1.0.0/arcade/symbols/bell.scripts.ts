import { type Globals, type MovieClip, add, toNumber, trace } from 'nine-stones/actionscript';

/** button 'bell', on (release) */
export function bellRelease(clip: MovieClip, { _root }: Globals): void {
  _root.score = toNumber(_root.score) + 1;
  trace(add('rung ', _root.score));
}
