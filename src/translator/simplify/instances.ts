/** What a movie's timelines tell about the clips that an instance name may stand for. */
import {
  type LibrarySymbol,
  type Stage,
  libraryOf,
  placementsIn,
} from '../../runtime/symbols/symbol';
import type { ScriptOrigin } from '../../swf/read';
import { addTo } from '../../swf/read/tidy';

export class Instances {
  /** With their spelling. */
  readonly names = new Set<string>();

  private readonly symbols = new Map<string, LibrarySymbol[]>();
  private readonly holders = new Map<LibrarySymbol, LibrarySymbol[]>();
  private readonly labels = new Map<LibrarySymbol, Set<string | undefined>>();
  private readonly lineages = new Map<LibrarySymbol, Set<LibrarySymbol>>();
  private readonly exported: ReadonlySet<LibrarySymbol>;

  constructor(
    private readonly stage: Stage,
    private readonly isLoaded: boolean,
  ) {
    this.exported = new Set(stage.exports);
    for (const holder of libraryOf(stage)) {
      const placed = placementsIn(holder);
      for (const symbol of new Set(placed.map((one) => one.symbol)))
        addTo(this.holders, symbol, holder);
      for (const { name, symbol } of placed) {
        if (!name) continue;
        this.names.add(name);
        if (this.symbols.get(name.toLowerCase())?.at(-1) !== symbol)
          addTo(this.symbols, name.toLowerCase(), symbol);
      }
    }
  }

  /** Whether every clip with this name has the label. */
  allHave(name: string, label: string): boolean {
    const symbols = this.symbols.get(name.toLowerCase());
    return symbols?.every((symbol) => this.labelsOf(symbol).has(label.toLowerCase())) ?? false;
  }

  /** Whether a script runs on the root, which nothing removes. */
  isOnRoot(origin: ScriptOrigin): boolean {
    const { root } = this.stage;
    if (this.isLoaded) return false;
    if (origin.kind === 'instance')
      return origin.symbol === root && origin.placement.symbol.kind !== 'clip';
    if (origin.kind !== 'button') return origin.symbol === root;
    return !this.exported.has(origin.symbol) && this.lineageOf(origin.symbol).size === 2;
  }

  /** Whether the clip on which a script runs may lie in one with this name. */
  mayHold(name: string, { symbol }: ScriptOrigin): boolean {
    const lineage = this.lineageOf(symbol);
    if (this.isLoaded || [...lineage].some((one) => this.exported.has(one))) return true;
    return this.symbols.get(name.toLowerCase())?.some((one) => lineage.has(one)) ?? true;
  }

  private lineageOf(symbol: LibrarySymbol): Set<LibrarySymbol> {
    const known = this.lineages.get(symbol);
    if (known) return known;
    const lineage = new Set([symbol]);
    for (const one of lineage)
      for (const holder of this.holders.get(one) ?? []) lineage.add(holder);
    this.lineages.set(symbol, lineage);
    return lineage;
  }

  private labelsOf(symbol: LibrarySymbol): Set<string | undefined> {
    const keyframes = (): { label?: string }[] =>
      symbol.kind === 'clip' ? symbol.layers.flatMap((layer) => layer.keyframes) : [];
    const labels =
      this.labels.get(symbol) ?? new Set(keyframes().map(({ label }) => label?.toLowerCase()));
    this.labels.set(symbol, labels);
    return labels;
  }
}
