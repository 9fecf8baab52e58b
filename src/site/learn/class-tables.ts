import { element, button as plainButton, scroller } from '../../runtime/player/dom';
import type { Part } from '../../course/marking/assignment';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import { type Difficulty, hardestFirst } from '../../course/marking/difficulty';
import { type MarkedLearner, type Marks, totalOf } from '../../course/marking/mark-class';
import { headRow, timeOf } from './parts';
import { Status } from './status';

/** No longer answer can pass. */
const MAX_SHOWN = 200_000;

/** A row for each hand-in. Pressing a mark shows, below, its reason and the answer. */
export function learnerTable({ parts, learners }: Marks): HTMLElement[] {
  const verdict = new Status();
  const answer = element('div');
  verdict.say('note', 'Press a mark to see its reason, and the answer.');

  const cell = (learner: MarkedLearner, part: Part): HTMLElement => {
    const mark = learner.marks.get(part.id);
    if (!mark) return element('td', {}, element('span', { class: 'visually-hidden' }, 'no answer'));
    const kind = mark.passed ? 'passed' : 'failed';
    const label = `${learner.name}, ${part.title}`;
    const show = (): void => {
      verdict.say(kind, element('strong', {}, `${label}. `), mark.message);
      const text = element('pre', {}, answerTo(part, learner).slice(0, MAX_SHOWN));
      answer.replaceChildren(scroller('The answer', 'handed-in', text));
      verdict.element.scrollIntoView({ block: 'nearest' });
    };
    const shown = plainButton(mark.passed ? '✓' : '✗', show, kind);
    shown.setAttribute('aria-label', `${label}: ${kind}`);
    return element('td', {}, shown);
  };
  const rows = learners.map((learner) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, learner.name),
      element('td', { class: 'total' }, `${totalOf(learner)} out of ${parts.length}`),
      ...parts.map((part) => cell(learner, part)),
      element('td', { class: 'file' }, `${learner.path}, saved ${timeOf(learner.saved)}`),
    ),
  );
  const head = headRow('Name', 'Total', ...parts.map(({ title }) => title), 'File');
  const table = element('table', { class: 'marks' }, head, element('tbody', {}, ...rows));
  return [scroller('Marks', 'marks-scroller', table), verdict.element, answer];
}

function answerTo(part: Part, { answers }: MarkedLearner): string {
  const assignment = ASSIGNMENTS.find(({ parts }) => parts.includes(part));
  const code = (assignment && answers.get(assignment.id)?.code) ?? '';
  try {
    return assignment?.readable?.(code) ?? code;
  } catch {
    return code;
  }
}

export function difficultyTable(marks: Marks): HTMLElement {
  const head = headRow('Exercise', 'The class', 'Commonest failure');
  const rows = hardestFirst(marks).map(difficultyRow);
  return element('table', { class: 'listing difficulty' }, head, element('tbody', {}, ...rows));
}

function difficultyRow({ part, failed, passed, unanswered, commonest }: Difficulty): HTMLElement {
  const shares = Object.entries({ failed, passed, unanswered }).filter(([, share]) => share > 0);
  const bar = shares.map(([kind, share]) =>
    element('span', { class: kind, style: `flex:${share}` }),
  );
  const words = shares.map(([kind, share]) => `${share} ${kind}`).join(', ');
  return element(
    'tr',
    {},
    element('th', { scope: 'row' }, part.title),
    element('td', {}, element('div', { class: 'shares' }, ...bar), words),
    element('td', {}, commonest ? `${commonest.count} × ${commonest.message}` : ''),
  );
}
