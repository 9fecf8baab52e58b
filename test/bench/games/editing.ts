import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { median } from '../tables';
import { folderOf, sourcesIn } from './project';
import { freePort } from './server';

const EDITS = 3;
const CODE = /\bscripts\b|^\/classes\/(?!definitions)/;
const PATIENCE = { timeout: 90_000, polling: 20 };

/** Under `npm start`: from saving the project's largest file of scripts until its page plays again. */
export async function secondsFromEditToPage(browser: Browser, name: string): Promise<number> {
  const sources = sourcesIn(folderOf(name)).sort((a, b) => statSync(b).size - statSync(a).size);
  const file = sources.find((one) => CODE.test(one.slice(folderOf(name).length)));
  const original = readFileSync(file, 'utf8');
  const port = await freePort();
  const options = ['--host', '127.0.0.1', '--port', String(port)];
  // In a group of its own, so that npm's children end with it.
  const server = spawn('npm', ['start', '--', ...options], {
    cwd: folderOf(name),
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => server.exitCode === null && process.kill(-server.pid);
  process.once('exit', stop);
  const page = await browser.newPage();
  try {
    const open = () =>
      page.goto(`http://127.0.0.1:${port}/`, PATIENCE).then(
        () => true,
        () => false,
      );
    while (!(await open())) {
      if (server.exitCode !== null) throw new Error('npm start has ended');
      await page.waitForTimeout(500);
    }
    await page.waitForFunction(() => 'loaded' in window, undefined, PATIENCE);
    await page.evaluate(() => window['loaded'].then(() => undefined));
    const seconds = [];
    for (let edit = 1; edit <= EDITS; edit++) {
      const start = performance.now();
      writeFileSync(file, `${original}\nif (typeof window === 'object') window.edit = ${edit};\n`);
      await page.waitForFunction(
        (edit) => window['edit'] === edit && 'loaded' in window,
        edit,
        PATIENCE,
      );
      await page.evaluate(() => window['loaded'].then(() => undefined));
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds);
  } finally {
    await page.close();
    process.off('exit', stop);
    if (stop()) await once(server, 'exit');
    writeFileSync(file, original);
  }
}
