import { count } from '../../game/words';
import { type Remark, classOf, readFiles, strangeAnswers } from '../../course/marking/class-files';
import { csvOf } from '../../course/marking/csv';
import { markClass } from '../../course/marking/mark-class';
import { listClassFolder } from '../class-folder';
import { InputError } from '../input-error';
import { withMarkers } from '../mark-runner';
import { type Progress, progressBar } from '../progress';

export async function run(folder: string): Promise<void> {
  const { learners, remarks } = classOf(await readFiles(await listClassFolder(folder)));
  remarks.forEach(tell);
  if (learners.length === 0) throw new InputError(`found no hand-in to mark in ${folder}`);

  const marks = await withMarkers((outlines, markers) => {
    strangeAnswers(learners, outlines).forEach(tell);
    let bar: Progress | undefined;
    return markClass(learners, outlines, markers, (done, total) =>
      (bar ??= progressBar('Different answers', total)).update(done),
    ).finally(() => bar?.end());
  });
  const csv = csvOf(marks);
  process.stdout.write(csv.slice(0, -1));
  // Node says nothing of a write that a full disk cuts short. The next one fails aloud.
  process.stdout.write(csv.slice(-1));

  const faults = remarks.filter(({ isFault }) => isFault).length;
  const summary = `${count(learners.length, 'hand-in')} marked`;
  if (faults > 0)
    throw new InputError(`${summary}, but not the ${count(faults, 'file')} named above`);
  console.error(summary);
}

/** A learner chose these words, and a terminal would obey control characters among them. */
function tell({ path, message }: Remark): void {
  console.error(`${path}: ${message}`.replace(/\p{Cc}/gu, '\ufffd'));
}
