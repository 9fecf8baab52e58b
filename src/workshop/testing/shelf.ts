/** A project's plays and their accepted results, as they lie in its `test` folder. */
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import type { CodeMap } from '../plays/code-map';
import {
  type AimedPlay,
  EXPLORED,
  PLAYS_FOLDER,
  readPlayFile,
  writePlayFile,
} from '../plays/play-file';
import { type Result, packed, unpacked } from './result';

const ACCEPTED_FOLDER = 'test/accepted/';
/** The digest of each function, by which a failure can say what has been edited. */
const CODE_FILE = `${ACCEPTED_FOLDER}code.txt`;
const WORK_FOLDER = '.cache/plays/';

/** Something of the owner's is wrong. The message says what, and needs no stack. */
export class ProjectError extends Error {}

export class Shelf {
  /** Where the project is bundled. */
  readonly bundle: string;

  constructor(readonly project: string) {
    this.bundle = this.at(`${WORK_FOLDER}movie.js`);
    for (const name of this.namesIn(WORK_FOLDER, '.png')) rmSync(this.at(pictureFile(name)));
  }

  get plays(): string[] {
    return this.namesIn(PLAYS_FOLDER, '.json');
  }

  get accepted(): string[] {
    return this.namesIn(ACCEPTED_FOLDER, '.br');
  }

  get explored(): string[] {
    return this.plays.filter((name) => EXPLORED.test(name));
  }

  /** The bundle that gave the accepted results, if this computer has run it. */
  get acceptedBundle(): string | undefined {
    return [this.keptBundle].find((file) => existsSync(file));
  }

  get acceptedCode(): ReadonlySet<number> {
    if (!existsSync(this.at(CODE_FILE))) return new Set();
    return new Set(readFileSync(this.at(CODE_FILE), 'utf8').split('\n').map(Number));
  }

  acceptCode({ probes }: CodeMap): void {
    const digests = [...new Set(probes.flatMap(({ digest }) => digest ?? []))];
    this.write(CODE_FILE, `${digests.sort((a, b) => a - b).join('\n')}\n`);
  }

  play(name: string): AimedPlay {
    try {
      const text = new TextDecoder().decode(readFileSync(this.at(playFile(name))));
      return readPlayFile(JSON.parse(text));
    } catch (error) {
      throw new ProjectError(`${playFile(name)} is not a play: ${(error as Error).message}`);
    }
  }

  /** Gives why, for one that cannot be read. */
  result(name: string): Result | string | undefined {
    if (!this.accepted.includes(name)) return undefined;
    try {
      return unpacked(readFileSync(this.at(resultFile(name))));
    } catch (error) {
      return `${resultFile(name)} cannot be read: ${(error as Error).message}`;
    }
  }

  accept(name: string, result: Result): void {
    this.write(resultFile(name), packed(result));
  }

  replaceExplored(plays: readonly AimedPlay[]): void {
    for (const name of this.explored) rmSync(this.at(playFile(name)));
    this.dropStrayResults();
    plays.forEach((play, at) => this.write(playFile(`explored-${at + 1}`), writePlayFile(play)));
  }

  /** Those whose play is gone. */
  dropStrayResults(): void {
    const { plays } = this;
    for (const name of this.accepted) if (!plays.includes(name)) rmSync(this.at(resultFile(name)));
  }

  /** To be called when the bundle gives all the accepted results. */
  keepBundle(): void {
    for (const name of this.namesIn(WORK_FOLDER, '.accepted.js'))
      rmSync(this.at(`${WORK_FOLDER}${name}.accepted.js`));
    copyFileSync(this.bundle, this.keptBundle);
  }

  /** Gives the file's path in the project. */
  savePicture(name: string, png: Uint8Array): string {
    this.write(pictureFile(name), png);
    return pictureFile(name);
  }

  /** Its name is a hash of the results, since git may bring others. */
  private get keptBundle(): string {
    const hash = createHash('sha1');
    for (const name of this.accepted) hash.update(readFileSync(this.at(resultFile(name))));
    return this.at(`${WORK_FOLDER}${hash.digest('hex').slice(0, 12)}.accepted.js`);
  }

  private namesIn(folder: string, ending: string): string[] {
    return (existsSync(this.at(folder)) ? readdirSync(this.at(folder)) : [])
      .filter((name) => name.endsWith(ending) && !name.startsWith('.'))
      .map((name) => name.slice(0, -ending.length))
      .sort(new Intl.Collator('en', { numeric: true }).compare);
  }

  /** A run that is stopped leaves no half of a file. */
  private write(name: string, content: string | Uint8Array): void {
    const [file, draft] = [this.at(name), this.at(`${WORK_FOLDER}draft`)];
    for (const one of [file, draft]) mkdirSync(path.dirname(one), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, file);
  }

  private at(name: string): string {
    return path.join(this.project, name);
  }
}

const playFile = (name: string): string => `${PLAYS_FOLDER}${name}.json`;
const resultFile = (name: string): string => `${ACCEPTED_FOLDER}${name}.br`;
const pictureFile = (name: string): string => `${WORK_FOLDER}${name}.png`;
