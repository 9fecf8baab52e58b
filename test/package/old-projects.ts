import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

export const OLD_PROJECTS = ['cafe', 'arcade'];

export const oldProject = (name: string) => path.join(__dirname, 'imported-by-1.0.0', name);

/** The text of every file in a folder and below it, by its path from there. */
export function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(path.join(folder, name), 'utf8')]),
  );
}
