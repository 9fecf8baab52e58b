import { LANES, Pool } from '../../src/cli/workspace/pool';
import { useScratch } from '../support/cli';

const scratch = useScratch();

test('a job that kills its process costs no other, and the processes are few and used again', async () => {
  const program = scratch(
    'worker.js',
    `process.on('message', ({ given }) =>
      given.file === 'bad' ? process.kill(process.pid, 'SIGKILL') : process.send({ answer: process.pid }));`,
  );
  const pool = new Pool(new AbortController().signal, program);
  const files = ['bad', ...Array(20).fill('good')];
  const [bad, ...others] = await Promise.all(files.map((file) => pool.run('survey', { file })));
  await pool.close();
  expect(bad).toEqual({ fault: expect.stringContaining('crashed') });
  expect(others).toEqual(Array(20).fill({ answer: expect.any(Number) }));
  expect(new Set(others.map((reply) => reply['answer'])).size).toBeLessThanOrEqual(LANES);
});
