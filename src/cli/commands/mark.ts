import { count } from '../../game/words';
import { type Remark, classOf, readFiles, strangeAnswers } from '../../course/marking/class-files';
import { csvOf } from '../../course/marking/csv';
import { markClass } from '../../course/marking/mark-class';
import { listClassFolder } from '../class-folder';
import { InputError } from '../input-error';
import { withMarkers } from '../mark-runner';
import { type Progress, progressBar } from '../progress';
import { printText, tell } from '../terminal';

export async function run(folder: string): Promise<void> {
  const { learners, remarks } = classOf(await readFiles(await listClassFolder(folder)));
  remarks.forEach(tellOf);
  if (learners.length === 0) throw new InputError(`found no hand-in to mark in ${folder}`);

  const marks = await withMarkers((outlines, markers) => {
    strangeAnswers(learners, outlines).forEach(tellOf);
    let bar: Progress | undefined;
    return markClass(learners, outlines, markers, (done, total) =>
      (bar ??= progressBar('Different answers', total)).update(done),
    ).finally(() => bar?.end());
  });
  printText(csvOf(marks));

  const faults = remarks.filter(({ isFault }) => isFault).length;
  const summary = `${count(learners.length, 'hand-in')} marked`;
  if (faults > 0)
    throw new InputError(`${summary}, but not the ${count(faults, 'file')} named above`);
  tell(summary);
}

/** A learner chose these words, and they must stay on one line. */
function tellOf({ path, message }: Remark): void {
  tell(`${path}: ${message}`.replace(/\p{Cc}/gu, '\ufffd'));
}
