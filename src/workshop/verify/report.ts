/** The page that tells of a difference: one file, with no script, that asks for nothing. */
import type { ProjectFiles } from '../lockstep/port/messages';
import { writeInputFile } from '../plays/input-file';
import {
  type Difference,
  type Outcome,
  findingsOf,
  headlineOf,
  nameOf,
  reachOf,
  recentIn,
  unreachedIn,
} from './outcome';
import type { CodePart } from '../plays/scout';

export interface ReportFacts {
  readonly movie: string;
  /** The command that replays it. */
  readonly replay: string;
  readonly inputFile: string;
  readonly files: ProjectFiles;
}

/** The changed line may be anywhere in its function, so only a giant is cut. */
const MOST_LINES = 1000;
/** The very last to run is often a `stop()` that the faulty script led to. */
const OPEN_LISTINGS = 3;

const STYLE = `
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
:root { color-scheme: light dark }
h1 { font-size: 1.5rem } h2 { font-size: 1.15rem; margin-top: 2rem }
.pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 1rem }
figure { margin: 0 } figcaption { font-weight: 600 } img { max-width: 100%; outline: 1px solid #888 }
pre { padding: .75rem; background: #8882; overflow: auto; max-height: 24rem }
summary { cursor: pointer }`;

/** Markup of our own. Any other text in a template is escaped. */
class Markup {
  constructor(readonly text: string) {}
}

type Part = string | number | Markup | readonly Part[];

function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(written)));
}

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(written).join('\n');
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function reportOn(outcome: Outcome, difference: Difference, facts: ReportFacts): string {
  const input = writeInputFile(difference.play);
  const { fault, survey } = outcome;
  const faults = fault === undefined ? [] : [`A script of the port threw: ${fault}`];
  const recent = recentIn(difference).map((part, at) =>
    listing(part, facts.files, at < OPEN_LISTINGS),
  );
  const unreached = unreachedIn(survey);
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${facts.movie}: a difference</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${facts.movie}</h1>
<p><strong>${headlineOf(outcome)}.</strong></p>
<ul>${[...findingsOf(difference), ...faults].map((finding) => markup`<li>${finding}</li>`)}</ul>
<div class="pictures">${[figure('The SWF in Ruffle', difference.theirs), figure('The port', difference.ours)]}</div>
<h2>What had just run, the latest first</h2>
${recent.length > 0 ? recent : markup`<p>No script is known to have run.</p>`}
<h2>To see it again</h2>
<pre>${facts.replay}</pre>
<p><a download="${facts.inputFile}" href="data:application/json,${encodeURIComponent(input)}">Save ${facts.inputFile}</a></p>
<details><summary>What it holds</summary><pre>${input}</pre></details>
${
  survey.timelines.length > 0
    ? markup`<h2>What the play had reached</h2>
<p>${reachOf(survey)}.</p>
${unreached.length > 0 ? markup`<details><summary>Not reached, and so not checked</summary><pre>${unreached}</pre></details>` : ''}`
    : ''
}
</main>
</html>
`.text;
}

function figure(title: string, png: string | undefined): Part {
  if (png === undefined) return '';
  return markup`<figure><figcaption>${title}</figcaption><img alt="${title}, with a frame round each difference" src="data:image/png;base64,${png}"></figure>`;
}

function listing(part: CodePart, files: ProjectFiles, isOpen: boolean): Markup {
  const content = files.get(part.file) ?? '';
  const source = typeof content === 'string' ? content : new TextDecoder().decode(content);
  const last = Math.min(part.lastLine, part.line + MOST_LINES - 1);
  const lines = source
    .split(/\r?\n/)
    .slice(part.line - 1, last)
    .map((text, at) => `${String(part.line + at).padStart(5)}  ${text}`);
  if (last < part.lastLine) lines.push('    …');
  return markup`<details${isOpen ? ' open' : ''}><summary><code>${nameOf(part)}</code>, in frame ${part.lastRun?.frame ?? 1}</summary><pre>${lines}</pre></details>`;
}
