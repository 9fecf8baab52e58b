import '../../pair/pair.css';
import './capstone.css';
import { element } from '../../../runtime/player/dom';
import type { ExerciseContext } from '../exercise';
import { beside, card, inline, link, prose } from '../parts';
import { filesIn } from '../../../course/capstone/port';
import port from '../../../course/capstone/port.txt?raw';
import { INTRODUCTION, LAST_STEP, TOOLS } from '../../../course/capstone/text';
import { Stages } from './stages';
import { Workbench } from './workbench';

/** Fills the chapter. `opening` is its first card, and is in the page. */
export function openCapstone(opening: HTMLElement, context: ExerciseContext): void {
  const stages: Stages = new Stages(() => workbench.project.sources, context.leaving);
  const workbench = new Workbench(filesIn(port), {
    ...context,
    onWork: () => stages.pause(),
    onChange: () => stages.outdate(),
    inspect: (play) => void stages.inspect(play),
  });

  const tools = Object.entries(TOOLS).flatMap(([name, use]) => [
    element('dt', {}, name),
    element('dd', {}, ...inline(use)),
  ]);
  const migrate = link('migrate.html', 'Migrate a movie of your own');
  migrate.className = 'button primary';
  const guide = link('taking-over.html', 'Read “Taking over a port”');
  guide.className = 'button';
  opening.append(beside(prose(INTRODUCTION), element('dl', { class: 'words' }, ...tools)));
  opening.after(
    stages.element,
    workbench.element,
    card(element('h2', {}, '5. A movie of your own'), prose(LAST_STEP), migrate, ' ', guide),
  );
  stages.start();
}
