/** The page that tells of the differences: one file, with no script, that asks for nothing. */
import type { ProjectFiles } from '../lockstep/port/messages';
import { writeInputFile } from '../plays/input-file';
import { ACCEPTED_FILE } from './accepted';
import {
  type Difference,
  type Outcome,
  entriesFor,
  findingsOf,
  lineOf,
  linesOf,
  momentOf,
  suspectIn,
  headlineOf,
  nameOf,
  reachOf,
  recentIn,
  unreachedIn,
} from './outcome';
import type { CodePart } from '../plays/scout';

export interface ReportFacts {
  readonly movie: string;
  /** The command that replays an input file. */
  readonly replay: (inputFile: string) => string;
  /** That of the first difference. Any other's can be saved from the page. */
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
h1 { font-size: 1.5rem } h2 { font-size: 1.3rem; margin-top: 2rem } h4 { margin-bottom: .25rem }
section { border-top: 1px solid #888; margin-bottom: 2rem }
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

export function reportOn(outcome: Outcome, facts: ReportFacts): string {
  const { fault, survey, differences, accepted, unchecked } = outcome;
  const section = (title: string, items: readonly Part[]): Part =>
    items.length > 0 ? markup`<h2>${title}</h2>${items}` : '';
  const told = (isInDrawing: boolean): Part[] =>
    differences.flatMap((one, at) =>
      !one.drawn === isInDrawing ? [] : differenceIn(one, at, facts),
    );
  const paragraphs = (lines: readonly string[]): Part[] =>
    lines.map((line) => markup`<p>${line}</p>`);
  const unreached = unreachedIn(survey);
  const reach = markup`<p>${reachOf(survey)}.</p>
${unreached.length > 0 ? markup`<details><summary>Not reached, and so not checked</summary><pre>${unreached}</pre></details>` : ''}`;
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${facts.movie}: how its port differs</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${facts.movie}</h1>
<p><strong>${headlineOf(outcome)}.</strong></p>
${paragraphs(fault === undefined ? [] : [`A script of the port threw: ${fault}`])}
${section('Behaviour', told(false))}
${section('Drawing', told(true))}
${section('Accepted', paragraphs(accepted.filter(({ isMet }) => isMet).map(lineOf)))}
${section('Not compared', paragraphs(unchecked))}
${section('What the play had reached', survey.timelines.length > 0 ? [reach] : [])}
</main>
</html>
`.text;
}

function differenceIn(difference: Difference, at: number, facts: ReportFacts): Markup {
  const { files } = facts;
  const input = writeInputFile(difference.play);
  const inputFile =
    at === 0 ? facts.inputFile : facts.inputFile.replace(/(\.json)?$/, `.${at + 1}$&`);
  const suspect = suspectIn(difference, files);
  const findings = [...findingsOf(difference), ...(suspect ? [`Look first at ${suspect}.`] : [])];
  const recent = recentIn(difference).map((part, index) =>
    listing(part, files, at === 0 && index < OPEN_LISTINGS),
  );
  const entries = entriesFor(difference).map(lineOf);
  return markup`<section>
<h3>${at + 1}. A difference ${momentOf(difference)}</h3>
<ul>${findings.map((finding) => markup`<li>${finding}</li>`)}</ul>
<div class="pictures">${[figure('The SWF in Ruffle', difference.theirs), figure('The port', difference.ours)]}</div>
${recent.length > 0 ? markup`<h4>What had just run, the latest first</h4>${recent}` : ''}
<h4>To see it again</h4>
<p><a download="${inputFile}" href="data:application/json,${encodeURIComponent(input)}">Save ${inputFile}</a></p>
<pre>${facts.replay(inputFile)}</pre>
${entries.length > 0 ? markup`<h4>If it is meant, add to ${ACCEPTED_FILE}, with a reason</h4><pre>${entries.join(',\n')}</pre>` : ''}
</section>`;
}

function figure(title: string, png: string | undefined): Part {
  if (png === undefined) return '';
  return markup`<figure><figcaption>${title}</figcaption><img alt="${title}, with a frame round each difference" src="data:image/png;base64,${png}"></figure>`;
}

function listing(part: CodePart, files: ProjectFiles, isOpen: boolean): Markup {
  const all = linesOf(part, files);
  const lines = all
    .slice(0, MOST_LINES)
    .map((text, at) => `${String(part.line + at).padStart(5)}  ${text}`);
  if (all.length > MOST_LINES) lines.push('    …');
  return markup`<details${isOpen ? ' open' : ''}><summary><code>${nameOf(part)}</code>, in frame ${part.lastRun?.frame ?? 1}</summary><pre>${lines}</pre></details>`;
}
