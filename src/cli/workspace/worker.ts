// The program that a Pool starts. It answers one job at a time.
import { messageOf } from '../input-error';
import { JOBS } from './jobs';
import type { Job, Reply } from './pool';

process.on('disconnect', () => process.exit());
process.on('message', ({ kind, given }: Job) => {
  const reply = (message: Reply<unknown>): unknown => process.send?.(message);
  JOBS[kind](given as never).then(
    (answer) => reply({ answer }),
    (error: unknown) => reply({ fault: messageOf(error) }),
  );
});
