import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { HOW_TO_GET_A_BROWSER, findChromium } from '../../src/cli/browser';

/** Browser tests are never skipped: without a browser, one is installed or the run fails. */
export default function ensureBrowser() {
  if (findChromium()) return;
  const install =
    process.getuid?.() === 0 && existsSync('/etc/debian_version')
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
      : 'npx playwright-core install chromium';
  console.error(`\nNo Chromium or Chrome found. Running: ${install}`);
  try {
    execSync(install, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } catch {
    // The check below says what to do.
  }
  if (!findChromium()) throw new Error(`The tests need a browser: ${HOW_TO_GET_A_BROWSER}.`);
}
