import { Finisher } from '../../../runtime/features/effects/finisher';
import type { Filter } from '../../../runtime/symbols/effects';
import { replace } from '../replace';

const UNDRAWN: readonly Filter['kind'][] = ['gradientGlow', 'gradientBevel', 'convolution'];

/** Runs inside the frame. Ruffle has no way to draw these filters, and scripts still find them. */
export function skipFiltersThatRuffleLacks(): void {
  replace(Finisher.prototype, 'filters', (_, __, filters) =>
    filters().filter(({ kind }) => !UNDRAWN.includes(kind)),
  );
}
