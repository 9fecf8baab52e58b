import { readPositions } from '../../rules/game-file';
import { Solver } from '../../game/solver/solver';
import { printJsonLines, withJsonFile } from '../read-json';

export async function run(file: string): Promise<void> {
  const positions = await withJsonFile(file, 'position', readPositions);
  const solver = new Solver();
  printJsonLines(positions.map((position) => solver.solve(position)));
}
