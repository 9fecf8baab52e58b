// The entry point `nine-stones/development`, which a project's page loads only under `npm start`.
import type { MountOptions, Port } from '../../runtime/page/mount';
import { inspectTool } from './inspect';
import { recordTool } from './record';
import { Workbench } from './workbench';

/** Starts the movie, with a bar of tools below it. A tool may start it again, with options of its own. */
export async function develop(
  start: (options?: MountOptions) => Promise<Port<unknown>>,
): Promise<void> {
  const bench = new Workbench(await start(), start);
  bench.bar.append(inspectTool(bench), recordTool(bench));
}
