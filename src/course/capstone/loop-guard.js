// Added to a learner's project, and so run in its sealed frame. Each step is a task of its own.
const MAX_TURNS = 100_000;
let turns = 0;

export function turn(place) {
  if (turns++ === 0) queueMicrotask(() => (turns = 0));
  if (turns <= MAX_TURNS) return;
  // The frame takes a RangeError for a runaway, and would name this file if it had a stack.
  const most = MAX_TURNS.toLocaleString('en');
  const message = `${place}: this loop seems endless, and was stopped after ${most} turns`;
  throw Object.assign(new RangeError(message), { stack: '' });
}
