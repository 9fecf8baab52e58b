// The entry point `nine-stones/development`, which a project's page loads only under `npm start`.
import type { MountOptions, Port } from '../../runtime/page/mount';
import { element } from '../../runtime/player/dom';
import { inspectTool } from './inspect';
import { recordTool } from './record';
import { SYMBOLS_PAGE } from './routes';
import { Workbench } from './workbench';

export { showSymbols } from './symbols';

/** Starts the movie, with a bar of tools below it. A tool may start it again, with options of its own. */
export async function develop(
  start: (options?: MountOptions) => Promise<Port<unknown>>,
): Promise<void> {
  const bench = new Workbench(await start(), start);
  bench.bar.append(
    inspectTool(bench),
    recordTool(bench),
    element('a', { href: SYMBOLS_PAGE, target: 'symbols' }, 'Symbols'),
  );
}
