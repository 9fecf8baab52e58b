import type { Page } from 'playwright-core';
import { launchChromium } from './browser';
import { InputError } from './input-error';
import { SITE_FOLDER, serveSite } from './site-server';
import { STOP_SIGNALS, Stopped } from './stopped';

/** Whatever runs in the browser can find no host but the site's own. */
const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** A sandboxed frame gets a process that can hang or die without the page, in the headless shell too. */
const ISOLATED = ['--site-per-process', '--enable-features=IsolateSandboxedIframes'];

/** Opens one of the site's pages in a browser with no window, which never outlives the work. */
export async function inBrowser<T>(
  address: string,
  work: (page: Page) => Promise<T>,
  siteFolder = SITE_FOLDER,
  switches: readonly string[] = [],
): Promise<T> {
  let stop: NodeJS.SignalsListener = () => undefined;
  const stopped = new Promise<never>((_, reject) => {
    stop = (signal) => reject(new Stopped(signal));
  });
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  const starting = [
    serveSite(siteFolder, 0),
    launchChromium([OFFLINE, ...ISOLATED, ...switches], {
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    }),
  ] as const;
  const working = Promise.all(starting).then(async ([site, browser]) => {
    const page = await browser.newPage();
    await page.goto(site.url + address);
    return work(page);
  });
  try {
    return await Promise.race([working, stopped]);
  } finally {
    await Promise.allSettled(starting.map(async (started) => (await started).close()));
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/**
 * The hard stop for a page that hangs. `work` gets a function to call at each sign of life, and
 * from the first of those on, a longer silence than `seconds` is a fault.
 */
export async function unlessHung<T>(
  seconds: number,
  work: (isAlive: () => void) => Promise<T>,
): Promise<T> {
  let watchdog: NodeJS.Timeout | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      const giveUp = (): void =>
        reject(new InputError(`a script ran for over ${seconds} s: is a loop endless?`));
      work(() => {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, 1000 * seconds).unref();
      }).then(resolve, reject);
    });
  } finally {
    clearTimeout(watchdog);
  }
}
