import { BLEND_MODES, type Effects, type Filter } from '../../symbols/effects';
import { type Stage, libraryOf, posesIn } from '../../symbols/symbol';
import { SymbolError } from '../../symbols/validate';
import * as filters from './filters';

/** Throws a SymbolError at the first malformed effect. */
export function checkEffects(stage: Stage): void {
  for (const symbol of libraryOf(stage)) {
    for (const { effects } of posesIn(symbol)) {
      const fault = effects && faultIn(effects);
      if (fault) throw new SymbolError(`Symbol "${symbol.name}": ${fault}`);
    }
  }
}

function faultIn({
  filters: list = [],
  blendMode = 'normal',
  opaqueBackground,
}: Effects): string | undefined {
  if (!BLEND_MODES.includes(blendMode)) return `no blend mode is named "${blendMode}"`;
  return [colorFault(opaqueBackground), ...list.map(filterFault)].find(Boolean);
}

function filterFault(filter: Filter): string | undefined {
  if (!Object.hasOwn(filters, filter.kind)) return `no filter is of the kind "${filter.kind}"`;
  const faults = Object.entries(filters[filter.kind]()).map(([field, usual]) => {
    const value: unknown = Reflect.get(filter, field);
    if (typeof value !== typeof usual) return `a ${filter.kind} filter needs "${field}"`;
    return typeof usual === 'string' && usual.startsWith('#')
      ? colorFault(value as string)
      : undefined;
  });
  return faults.find(Boolean);
}

function colorFault(color: string | undefined): string | undefined {
  if (color === undefined || /^#([\da-f]{2}){3,4}$/i.test(color)) return undefined;
  return `"${color}" is not #rrggbb or #rrggbbaa`;
}
