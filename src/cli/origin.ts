/** What a project's `npm run verify` needs to know of this computer. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ORIGIN_FILE } from '../workshop/project';

interface Origin {
  /** The SWF's whole path. */
  readonly movie?: string;
  readonly encoding?: string;
}

/** The text of ORIGIN_FILE. It names the command that is running. */
export function originText(origin: Origin): string {
  return JSON.stringify({ ...origin, command: process.argv[1] });
}

export function originOf(project: string): Origin {
  try {
    return JSON.parse(readFileSync(path.join(project, ORIGIN_FILE), 'utf8')) as Origin;
  } catch {
    // The project was imported on another computer.
    return {};
  }
}
