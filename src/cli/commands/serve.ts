import { InputError, messageOf } from '../input-error';
import { SITE_FOLDER, serveSite } from '../site-server';
import { print, tell } from '../terminal';

export async function run({ port }: { port: number }): Promise<void> {
  try {
    const { url } = await serveSite(SITE_FOLDER, port);
    print(`Nine Stones is at ${url}`);
    tell('Press Ctrl+C to stop.');
  } catch (error) {
    const faults: Record<string, string> = {
      EADDRINUSE: `port ${port} is already in use; choose another with --port N`,
      EACCES: `port ${port} needs more privileges; choose another with --port N`,
      ENOENT: 'the site is not built; run "npm run build"',
    };
    throw new InputError(faults[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error));
  }
}
