// Each kind of difference that `verify` has found in real movies, as a small movie of our own.
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../../src/cli/verify-runner';
import { importMovie } from '../../../src/workshop/project';
import { findingsOf } from '../../../src/workshop/verify/outcome';
import { useSite } from '../../support/site';
import { CASES, swfOf } from './agreement-cases';

const site = useSite();

test('small movies play as in Ruffle, and reach all their code', async () => {
  const verify = await movieVerifier(await site.open(VERIFY_RUNNER_PAGE));
  const faults: string[] = [];
  for (const [name, { inputs = [], accepted, ...movie }] of Object.entries(CASES)) {
    const swf = swfOf(movie);
    const { files } = await importMovie(swf);
    const outcome = await verify(swf, files, {
      seed: 0,
      plays: [inputs],
      accepted,
      shrinks: false,
    });
    if ('player' in outcome) throw new Error(`${name}: ${outcome.message}`);
    const unreached = outcome.survey.code.filter(({ lastRun }) => !lastRun);
    const found = [
      ...outcome.differences.flatMap(findingsOf),
      ...outcome.unchecked,
      ...unreached.map(({ kind, line }) => `the ${kind} at line ${line} never ran`),
    ];
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  expect(faults).toEqual([]);
});
