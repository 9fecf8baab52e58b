import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { type Browser, type LaunchOptions, chromium } from 'playwright-core';
import { InputError, messageOf } from './input-error';

const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
  'microsoft-edge',
  'msedge.exe',
];
const WINDOWS_PLACES = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
    const folder = process.env[variable];
    return folder ? WINDOWS_PLACES.map((place) => path.join(folder, place)) : [];
  }),
];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export const HOW_TO_GET_A_BROWSER =
  'install Chromium or Chrome (or run "npx playwright-core install chromium"), or set CHROME_PATH';

/** Looks in CHROME_PATH, on PATH, in the usual places, and among Playwright's downloads. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new InputError(`CHROME_PATH is "${chosen}", which is not a browser that can be run`);
  }
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => path.join(folder, program)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

export async function launchChromium(
  extraArguments: readonly string[] = [],
  options: LaunchOptions = {},
): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new InputError(`no browser found: ${HOW_TO_GET_A_BROWSER}`);
  try {
    return await chromium.launch({
      ...options,
      executablePath,
      args: [...QUIET, ...extraArguments],
    });
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new InputError(`the browser at ${executablePath} did not start: ${cause}`);
  }
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
