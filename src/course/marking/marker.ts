import type { Mark, MarkAnswer, MarkingTools } from './assignment';
import { ASSIGNMENTS } from './assignments';

/** Marks answers in this page. It reads and writes none of the browser's own saved work. */
export class Marker {
  /** Only the latest is kept, since each holds tens of megabytes of pictures. */
  private started: { readonly id: string; readonly markAnswer: MarkAnswer } | undefined;

  constructor(private readonly tools: MarkingTools) {}

  async mark(id: string, answer: string): Promise<Mark[]> {
    const assignment = ASSIGNMENTS.find((each) => each.id === id);
    if (!assignment) throw new Error(`There is no assignment "${id}"`);
    if (this.started?.id !== id) {
      this.started = { id, markAnswer: await assignment.startMarking(this.tools) };
    }
    const marks = await this.started.markAnswer(answer);
    // A verdict may carry its whole run with it.
    return marks.map(({ passed, message }) => ({ passed, message }));
  }
}
