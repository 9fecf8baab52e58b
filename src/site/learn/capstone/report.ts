import { button as plainButton, element } from '../../../runtime/player/dom';
import type { Play } from '../../../workshop/plays/input-file';
import { type Difference, nameOf, recentIn } from '../../../workshop/verify/outcome';
import { FLASH } from '../flash-run';
import { type Heading, button, column, columns } from '../parts';

export interface ReportActions {
  readonly goTo: (file: string, line: number) => void;
  readonly inspect: (play: Play) => void;
}

/** Both pictures of the frame that differs, and the ways from there to the code. */
export function reportView(difference: Difference, actions: ReportActions): HTMLElement[] {
  const { ours, theirs, stop, play } = difference;
  if (stop !== undefined) return [];
  const picture = (heading: Heading, png = ''): HTMLElement => {
    const alt = `${heading.title}, with a frame round each difference`;
    return column(heading, element('img', { alt, src: `data:image/png;base64,${png}` }));
  };
  const ran = recentIn(difference).map((part) => {
    const label = `${nameOf(part)}, in frame ${part.lastRun?.frame ?? 1}`;
    const go = plainButton(label, () => actions.goTo(part.file, part.line), 'place');
    return element('li', {}, go);
  });
  return [
    columns('pictures', picture(FLASH, theirs), picture({ title: 'Yours', tone: 'yours' }, ours)),
    element(
      'div',
      {},
      element('h3', {}, 'What had just run, the latest first'),
      ran.length > 0 ? element('ol', {}, ...ran) : element('p', {}, 'No script has run.'),
      button('Inspect this frame', () => actions.inspect(play)),
    ),
  ];
}
