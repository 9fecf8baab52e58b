import type { Original } from '../../../game/compare/beetle-swf';
import { check } from '../../../game/compare/check';
import {
  MEANINGS,
  type Readings,
  type Field,
  describeDifferences,
  describeField,
} from '../../../game/compare/reading';
import {
  PART_NAMES,
  agreements,
  describePosition,
  drawBoard,
  fieldsOf,
} from '../../../game/compare/report';
import { element } from '../../../runtime/player/dom';
import type { Check } from './check-panel';
import { ValueTable } from './value-table';

export function beetleCheck(original: Original, seed: number): Check {
  return async (frame, games, onProgress) => {
    const report = await check(frame, { ...original, games, seed }, (part, done, total) => {
      const doing =
        part === 'shrinking' ? 'Shrinking a difference…' : `Checking the ${PART_NAMES[part]}…`;
      onProgress(doing, done / total);
    });
    const subject = original.moveScript === undefined ? 'our reconstruction' : 'your listing';
    const sides = `the port and ${subject} (SWF ${original.swf}, seed ${seed})`;
    const { difference } = report;
    if (!difference) return { sides, agreements: agreements(report) };

    const labels = { tabindex: '0', role: 'img', 'aria-label': 'The board before the move' };
    const values = element('div');
    showValues(
      new ValueTable(values, 'After the move', fieldsOf(difference), MEANINGS),
      difference,
    );
    return {
      sides,
      agreements: agreements(report),
      difference: describeDifferences(difference),
      details: [
        element('p', {}, describePosition(difference)),
        element('pre', labels, drawBoard(difference)),
        values,
      ],
    };
  };
}

export function showValues(table: ValueTable<Field>, readings: Readings): void {
  table.show(
    (field) => describeField(field, readings),
    (field) => readings.port[field] !== readings.ruffle[field],
  );
}
