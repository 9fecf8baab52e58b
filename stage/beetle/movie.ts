import type { MovieDefinition } from '../../src/runtime/timeline/library';
import { beetleMove } from './scripts/beetleMove';
import { newGame } from './scripts/newGame';
import { placeStone } from './scripts/placeStone';
import { rePlay } from './scripts/rePlay';
import { start } from './scripts/start';
import { stop } from './scripts/stop';
import { beetleStage } from './stage';

const scripts = { beetleMove, newGame, placeStone, rePlay, start, stop };

export type ScriptName = keyof typeof scripts;

export const beetleMovie: MovieDefinition = { ...beetleStage, scripts };
