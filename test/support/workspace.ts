import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export function writeTree(top: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(top, name)), { recursive: true });
    writeFileSync(path.join(top, name), content);
  }
  return top;
}

/** What `npm install` would leave, with our own packages and no registry. */
export function linkPackages(workspace: string) {
  const ours = path.join(__dirname, '../../node_modules');
  mkdirSync(`${workspace}/node_modules`);
  for (const name of readdirSync(ours))
    symlinkSync(`${ours}/${name}`, `${workspace}/node_modules/${name}`);
  symlinkSync('../vendor/nine-stones', `${workspace}/node_modules/nine-stones`);
}
