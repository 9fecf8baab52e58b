import { STONE_COUNT } from '../rules/board';
import { type Game, whyUnplayable } from '../rules/game';
import { GameFileError, showCell } from '../rules/game-file';
import type { SwfVersion } from '../rules/move';
import { BeetleGame, type TurnRecord } from './game';

/** Plays recorded games by clicking the real movie's buttons, and reads back every turn. */
export function replayGames(games: readonly Game[], swf: SwfVersion): TurnRecord[][] {
  let roll = 0;
  const game = new BeetleGame({ swf, roll: () => roll });
  return games.map((recorded, gameIndex) => {
    game.clickStart();
    game.arrange(recorded);
    return recorded.turns.map((turn, turnIndex) => {
      const refuse = (fault: string): never => {
        throw new GameFileError(`game ${gameIndex + 1}, turn ${turnIndex + 1}: ${fault}`);
      };
      if (game.result !== 'playing') refuse(`the game has already ended in ${game.result}`);
      if (game.variables.step === STONE_COUNT)
        refuse('the game has already ended: no stone is left');
      const fault = whyUnplayable(game.position, turn.place);
      if (fault) refuse(`cell ${showCell(turn.place)} ${fault}`);
      roll = turn.roll;
      game.clickCell(turn.place);
      game.finishTurn();
      return game.lastTurn;
    });
  });
}
