import end from './scripts/end.as';
import firefly from './scripts/firefly.as';
import newGame from './scripts/newGame.as';
import start from './scripts/start.as';
import stone from './scripts/stone.as';
import stop from './scripts/stop.as';
import vanish from './scripts/vanish.as';

/** The game's only TypeScript is the capstone's port, which `import` made of these. */
export const actionScript = { end, firefly, newGame, start, stone, stop, vanish };
