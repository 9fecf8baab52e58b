import type { Browser } from 'playwright-core';
import { launchChromium } from '../../src/cli/browser';

/** An old game names outside hosts. It must find none. */
export function offlineBrowser(): Promise<Browser> {
  return launchChromium(['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);
}
