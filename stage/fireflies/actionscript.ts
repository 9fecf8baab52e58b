import end from './scripts/end.as';
import firefly from './scripts/firefly.as';
import newGame from './scripts/newGame.as';
import start from './scripts/start.as';
import stone from './scripts/stone.as';
import stop from './scripts/stop.as';
import vanish from './scripts/vanish.as';

/** The game has no TypeScript of its own: its port is what `import` makes of these. */
export const actionScript = { end, firefly, newGame, start, stone, stop, vanish };
