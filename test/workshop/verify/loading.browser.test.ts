import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../../src/cli/verify-runner';
import { importMovie } from '../../../src/workshop/project';
import { findingsOf } from '../../../src/workshop/verify/outcome';
import { useSite } from '../../support/site';
import { TICKS, TITLES, type Title, filesOf } from '../project/titles';

const site = useSite();

test('titles of several files play as in Ruffle, and a changed part is a difference', async () => {
  const verify = await movieVerifier(await site.open(VERIFY_RUNNER_PAGE));
  async function findingsFor(title: Title, change = (text: string) => text) {
    const { main, inputs = TICKS } = title;
    const beside = filesOf(title);
    const { files } = await importMovie(main, { files: beside });
    const changed = new Map(
      [...files].map(([path, text]) => [path, typeof text === 'string' ? change(text) : text]),
    );
    const options = { seed: 0, plays: [inputs], shrinks: false, beside };
    const outcome = await verify(main, changed, options);
    if ('player' in outcome) throw new Error(outcome.message);
    return [...outcome.differences.flatMap(findingsOf), ...outcome.unchecked];
  }
  const faults: string[] = [];
  for (const [name, title] of Object.entries(TITLES))
    faults.push(...(await findingsFor(title)).map((fault) => `${name}: ${fault}`));
  expect(faults).toEqual([]);
  const [first] = Object.values(TITLES);
  expect(await findingsFor(first!, (text) => text.replace('#ff0000', '#00ff00'))).toEqual([
    expect.stringContaining(' differs in 1 place'),
  ]);
});
