// Written by the project's owner, after the import.
import {
  type Globals,
  type MovieClip,
  type Value,
  array,
  divide,
  fn,
  object,
} from 'nine-stones/actionscript';

interface Till extends MovieClip {
  score: number;
}

export function giveTips(till: Till, global: Globals['_global']): void {
  const left: number = till._x;
  const waiters: Value = global.Math.round(2 + till.hero._x * left);
  till.tip = fn(function (bill: number): Value {
    return object({ each: array([bill / (2 * waiters), divide(bill, 4)]) });
  });
}
