// The walk-through, done as a learner does it with nothing but the site. It needs the npm registry.
import { execSync } from 'node:child_process';
import { useScratch } from '../support/cli';
import { useSite } from '../support/site';
import { popTheBubbles, saveWalkthrough } from '../support/walkthrough';

const site = useSite();
const scratch = useScratch();

test('its commands, exactly as printed, make a game that plays', async () => {
  const page = await site.open('learn.html#port-your-own');
  const commands = await saveWalkthrough(page, scratch);
  // What `npm run` tells its children would steer these commands.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|config_local_prefix)/.test(name),
    ),
  );
  for (const command of commands) execSync(command, { cwd: scratch('.'), env, stdio: 'pipe' });
  await popTheBubbles(page, scratch('index.html'));
}, 1_200_000);
