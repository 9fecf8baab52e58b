import '../../pair/pair.css';
import './capstone.css';
import { element } from '../../../runtime/player/dom';
import { runJob } from '../../importer/jobs';
import type { ExerciseContext } from '../exercise';
import { beside, card, inline, link, prose } from '../parts';
import { sourcesOf } from '../../../course/capstone/answer';
import { swfOf } from '../../../course/capstone/editions';
import { INTRODUCTION, LAST_STEP, TOOLS } from '../../../course/capstone/text';
import { Stages } from './stages';
import { Workbench } from './workbench';

/** Imports the game, and fills the chapter. `opening` is its first card, and is in the page. */
export async function openCapstone(opening: HTMLElement, context: ExerciseContext): Promise<void> {
  const file = new File([swfOf('original')], 'fireflies.swf');
  const imported = await runJob({ kind: 'import', file }, { signal: context.leaving });
  const stages: Stages = new Stages(imported, () => workbench.project.sources, context.leaving);
  const workbench = new Workbench(sourcesOf(imported.files), {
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
  opening.append(beside(prose(INTRODUCTION), element('dl', { class: 'words' }, ...tools)));
  opening.after(
    stages.element,
    workbench.element,
    card(element('h2', {}, '5. A movie of your own'), prose(LAST_STEP), migrate),
  );
  stages.start();
}
