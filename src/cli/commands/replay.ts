import { replayGames } from '../../game/replay';
import { readGames } from '../../rules/game-file';
import type { SwfVersion } from '../../rules/move';
import { printJsonLines, withJsonFile } from '../read-json';

export async function run(file: string, { swf }: { swf: SwfVersion }): Promise<void> {
  printJsonLines(await withJsonFile(file, 'game', (json) => replayGames(readGames(json), swf)));
}
