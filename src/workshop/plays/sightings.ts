import { BLANK } from '../../runtime/flash/engine/engine';
import { Peer } from '../../runtime/flash/engine/peer';
import { traitsOfValue } from '../../runtime/flash/language/traits';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';

/** Which symbols a movie has shown so far. Their names outlast a change of its frames. */
export class Sightings {
  readonly seen = new Set<string>();

  /** An instance of each symbol that is shown now for the first time. */
  look({ top }: Movie): Instance[] {
    const fresh: Instance[] = [];
    const visit = ({ children }: Instance): void => {
      for (const child of children) {
        if (!child._visible) continue;
        if (!this.seen.has(child.symbol.name)) fresh.push(child);
        this.seen.add(child.symbol.name);
        visit(child);
      }
    };
    visit(top);
    return fresh;
  }
}

/** An instance's part of a path. One with no name goes by its symbol or its class, since Flash's numbers shift. */
export function lastingNameOf({ _name, symbol, members }: Instance): string {
  if (!/^(instance\d+)?$/.test(_name)) return _name;
  const made = symbol === BLANK && members instanceof Peer ? members.known : undefined;
  return `(${made ? traitsOfValue(made).localName : symbol.name})`;
}
