import { Search } from '../../game/solver/search';
import { Solver } from '../../game/solver/solver';
import { readPositions } from '../../rules/game-file';
import { statusLine } from '../progress';
import { printJsonLines, withJsonFile } from '../read-json';

/** A few seconds' work. A search cannot tell how much is left, only how much it has done. */
const SEARCHED_PER_REPORT = 3_000_000;

export async function run(file: string): Promise<void> {
  const positions = await withJsonFile(file, 'position', readPositions);
  const status = statusLine();
  let [solved, searched] = [0, 0];
  const report = (): void => {
    if (++searched % SEARCHED_PER_REPORT !== 0) return;
    const count = searched.toLocaleString('en');
    status.show(`Solving position ${solved + 1} of ${positions.length}: ${count} boards searched`);
  };
  const solver = new Solver(new Search(report));
  const solutions = positions.map((position, index) => {
    solved = index;
    return solver.solve(position);
  });
  status.end();
  printJsonLines(solutions);
}
