import { chmodSync, mkdirSync } from 'node:fs';
import { useScratch } from '../support/cli';

const scratch = useScratch();

// Only the scratch folder holds programs, whatever this machine has installed.
jest.doMock('node:fs', () => {
  const fs = jest.requireActual('node:fs');
  const accessSync = (file, mode) => fs.accessSync(file.startsWith(scratch('.')) ? file : '', mode);
  return { ...fs, accessSync };
});

test.each([
  ['PATH', '.', 'chrome.exe'],
  ['PATH', '.', 'msedge.exe'],
  ['LOCALAPPDATA', 'Google/Chrome/Application', 'chrome.exe'],
  ['PROGRAMFILES(X86)', 'Microsoft/Edge/Application', 'msedge.exe'],
])('on Windows it finds %s/%s/%s', async (variable, folder, program) => {
  const root = `${variable} of ${program}`;
  mkdirSync(scratch(`${root}/${folder}`), { recursive: true });
  const file = scratch(`${root}/${folder}/${program}`, '');
  chmodSync(file, 0o755);
  jest.replaceProperty(process, 'env', { [variable]: scratch(root) });
  jest.resetModules();
  jest.doMock('playwright-core', () => ({ chromium: { executablePath: () => '' } }));
  const { findChromium } = await import('../../src/cli/browser');
  expect(findChromium()).toBe(file);
});
