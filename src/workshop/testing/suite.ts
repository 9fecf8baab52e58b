/** One run of `npm test` or `npm run accept`. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Moment } from '../plays/follow';
import { type AimedPlay, PLAYS_FOLDER } from '../plays/play-file';
import { type Survey, mergeSurveys } from '../plays/scout';
import { loadBundle, placeOf } from './bundle';
import { type Comparison, compare, isSame, order } from './compare';
import { type Panel, sheetOf } from './picture';
import type { FrameResult, Result } from './result';
import { type Build, type Run, findPlays, lookAt, run } from './rig';
import { inOrderOfTelling, isDrawn, onBeingLost, onFindings, onReach, onScenes } from './sentences';
import type { Shelf } from './shelf';
import { suspectsOf } from './suspects';
import { THROWS, messageOf } from './watcher';

/** Each is played again in both builds, and the first few tell the most. */
const MOST_LOOKED_INTO = 2;

export interface Terminal {
  say(line: string): void;
  /** Of exploring, from 0 to 1. */
  progress(share: number): void;
}

interface Failure {
  readonly name: string;
  readonly play: AimedPlay;
  /** At which the picture of before is wanted. */
  readonly moment: Moment;
  readonly after: Panel;
}

export class Suite {
  private readonly surveys: Survey[] = [];
  private readonly failures: Failure[] = [];
  private failed = 0;

  constructor(
    private readonly shelf: Shelf,
    private readonly build: Build,
    private readonly terminal: Terminal,
    private readonly accepts: boolean,
  ) {}

  explore(): void {
    const { terminal } = this;
    terminal.say('Exploring the movie, to find plays that reach its code. This can take a minute.');
    const onProgress = (share: number): void => terminal.progress(share);
    this.shelf.replaceExplored(findPlays(this.build, onProgress));
    this.shelf.acceptCode(this.build.scout.map);
    terminal.say(`They are in ${PLAYS_FOLDER}. Commit all of test/.\n`);
  }

  /** Gives whether all have passed. */
  async check(names: readonly string[]): Promise<boolean> {
    const { shelf, terminal } = this;
    // A file that is no play should not be met only after a minute.
    for (const [name, play] of names.map((one) => [one, shelf.play(one)] as const))
      this.checkPlay(name, play);
    const { failed } = this;
    const count = `${names.length} ${names.length === 1 ? 'play reaches' : 'plays reach'}`;
    terminal.say(`\n${count} ${onReach(mergeSurveys(this.surveys))}.`);
    if (failed > 0) {
      await this.savePictures();
      terminal.say(`${failed} failed. If that is what you meant, run: npm run accept`);
    } else if (names.length === shelf.plays.length) {
      if (this.accepts) {
        shelf.dropStrayResults();
        shelf.acceptCode(this.build.scout.map);
      }
      shelf.keepBundle();
    }
    return failed === 0;
  }

  private checkPlay(name: string, play: AimedPlay): void {
    const { shelf, accepts } = this;
    const stored = shelf.result(name);
    const played = run(this.build, play);
    const { result } = played;
    this.surveys.push(played.survey);
    const accepted = typeof stored === 'object' && stored.play === result.play ? stored : undefined;
    const comparison = accepted && compare(accepted, result);
    const errors = this.onErrors(played, accepted);
    const notes = [...errors, ...onBeingLost(play, result)];
    const frames = `${result.frames.at(-1)?.frame} frames`;
    if (comparison && isSame(comparison)) return this.tell(`✓ ${name}: ${frames}`, notes);
    if (accepted && comparison)
      notes.push(...onScenes(play, accepted, result), ...onFindings(comparison));
    if (accepts || (!stored && errors.length === 0)) {
      shelf.accept(name, result);
      return this.tell(
        `✓ ${name}: ${frames}, ${stored ? 'accepted' : 'accepted as it plays today'}`,
        notes,
      );
    }
    if (typeof stored === 'string') notes.push(stored);
    else if (stored && !accepted)
      notes.push('Its file has been changed since its result was accepted.');
    if (this.failed++ < MOST_LOOKED_INTO && accepted && comparison)
      notes.push(...this.lookInto(name, play, accepted, result, comparison));
    this.tell(`✗ ${name}`, notes);
  }

  /** The first of each, unless it has been accepted. */
  private onErrors({ errors }: Run, accepted: Result | undefined): string[] {
    const { project, bundle } = this.shelf;
    const told = new Set(accepted?.frames.flatMap(({ events }) => events));
    return errors
      .flatMap(({ frame, error }) => {
        const event = THROWS + JSON.stringify(messageOf(error));
        if (told.has(event)) return [];
        told.add(event);
        return `Frame ${frame}: ${placeOf(error, project, bundle) ?? 'a script'} throws ${messageOf(error)}`;
      })
      .slice(0, 3);
  }

  private lookInto(
    name: string,
    play: AimedPlay,
    accepted: Result,
    result: Result,
    { findings }: Comparison,
  ): string[] {
    const first = inOrderOfTelling(findings)[0] ?? findings[0];
    // With no finding, frames have only come or gone, and the two are shown where they part.
    const parting = result.frames.findIndex(
      (frame, at) => order(frame, accepted.frames[at] ?? frame) !== 0,
    );
    const blamed = first ?? { frame: result.frames.at(parting) as FrameResult };
    const { frame } = findings.find(isDrawn) ?? blamed;
    const former = first ? frame : (accepted.frames.at(parting) ?? frame);
    const atFirst = lookAt(this.build, play, blamed.frame);
    const sourceOf = (file: string): string =>
      readFileSync(path.join(this.shelf.project, file), 'utf8');
    const suspects = suspectsOf(blamed, atFirst.survey, this.shelf.acceptedCode, sourceOf);
    const shown = frame === blamed.frame ? atFirst : lookAt(this.build, play, frame);
    const after = { caption: `After: frame ${shown.frame}`, picture: shown.picture() };
    this.failures.push({ name, play, moment: former, after });
    return [suspects];
  }

  private async savePictures(): Promise<void> {
    const { shelf, terminal, failures } = this;
    if (failures.length === 0) return;
    const file = shelf.acceptedBundle;
    const former = file === undefined ? undefined : await loadBundle(file);
    for (const { name, play, moment, after } of failures) {
      const shown = former && lookAt(former, play, moment);
      const before = shown
        ? [{ caption: `Before: frame ${shown.frame}`, picture: shown.picture() }]
        : [];
      const saved = shelf.savePicture(name, sheetOf([...before, after]));
      terminal.say(`${former ? 'Before and after' : 'After'}, in ${name}: ${saved}`);
    }
    if (!former)
      terminal.say(
        'There is no picture of before until the tests have once passed on this computer.',
      );
  }

  private tell(headline: string, notes: readonly string[]): void {
    for (const line of [headline, ...notes.map((note) => `    ${note}`)]) this.terminal.say(line);
  }
}
