import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const COMMAND = path.join(__dirname, '../../dist/cli/nine-stones.js');

/** Runs the built command to its end. */
export function nineStones(
  args: string[],
  options: { input?: string | Buffer; env?: object; cwd?: string } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input: options.input,
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 600_000,
  });
  return { status, stdout, stderr };
}

/** A scratch folder for one test file. The function gives a path in it, and writes any content. */
export function useScratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'nine-stones-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string, content?: string | Uint8Array) => {
    const file = path.join(folder, name);
    if (content !== undefined) writeFileSync(file, content);
    return file;
  };
}
