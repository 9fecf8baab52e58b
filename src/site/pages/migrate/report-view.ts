import { button, element } from '../../../runtime/player/dom';
import type { Finding, Project } from '../../../workshop/project';
import { REPORT_FILE } from '../../../workshop/project/report';
import type { Target } from '../inspector-frame/messages';
import { targetsIn } from './report-items';

const MAX_PLACES = 500;

/** What the report has found, for a reader who has not scrolled down to it. */
export function findingsInBrief({ report }: Project): string {
  const list = (heading: string, findings: readonly Finding[]): string =>
    findings.length === 0 ? '' : ` ${heading}: ${findings.map(({ title }) => title).join('; ')}.`;
  return list('Left out', report.leftOut) + list('To look at', report.warnings);
}

/** The import report, in which each item opens its symbol or script. */
export function reportView(project: Project, show: (target: Target) => void): HTMLElement[] {
  const { swfVersion, carried, brought = [], functions, leftOut, warnings } = project.report;
  const targetOf = targetsIn(project);

  function item(place: string): HTMLElement {
    const target = targetOf(place);
    return element('li', {}, target ? button(place, () => show(target), 'place') : place);
  }
  function finding({ title, advice, places }: Finding): HTMLElement {
    const items = places.slice(0, MAX_PLACES).map(item);
    const more = places.length - items.length;
    if (more > 0) items.push(element('li', {}, `and ${more} more, in ${REPORT_FILE}`));
    return element(
      'details',
      { open: '' },
      element('summary', {}, `${title} (${places.length})`),
      element('p', {}, advice),
      element('ul', {}, ...items),
    );
  }
  const section = (heading: string, findings: readonly Finding[]): HTMLElement[] =>
    findings.length === 0 ? [] : [element('h3', {}, heading), ...findings.map(finding)];

  const structured = `Of ${functions.total} scripts and functions, ${functions.structured} came back with structured control flow.`;
  return [
    element('p', {}, `Carried over from SWF ${swfVersion}: ${carried.join(', ')}.`),
    element('p', {}, functions.total > 0 ? structured : ''),
    element(
      'p',
      { class: 'good' },
      leftOut.length + warnings.length === 0 ? 'Nothing was left out.' : '',
    ),
    ...section(
      'Brought',
      brought.length > 0
        ? [{ title: 'Files that it loads', advice: 'They are in the project.', places: brought }]
        : [],
    ),
    ...section('Left out', leftOut),
    ...section('To look at', warnings),
  ].filter((part) => part.textContent !== '');
}
