import type { Plan } from './plan';

/** The fields of a plan that can be left out. */
const OPTIONAL =
  /^(label|script|tween|place|on|onClipEvent|x|y|scale[XY]|rotation|alpha|skew|tint|morph|masks|effects)$/;
/** The lists that can lose items. */
const LISTS = /^(symbols|layers|inputs|actions)$/;

/** Cuts a plan down for as long as it still shows a difference, until no single cut does. */
export async function shrink(plan: Plan, differs: (plan: Plan) => Promise<boolean>): Promise<Plan> {
  let smallest = plan;
  for (let hasShrunk = true; hasShrunk;) {
    hasShrunk = false;
    let cuts = smaller(smallest, '') as Plan[];
    for (let index = 0, cut; (cut = cuts[index]);) {
      if (await differs(cut)) {
        // The cuts before this one have just failed, so they can wait for the next round.
        [smallest, cuts, hasShrunk] = [cut, smaller(cut, '') as Plan[], true];
      } else index++;
    }
  }
  return smallest;
}

/** Every copy of a value with one part taken out or made less, the largest parts first. */
function smaller(value: unknown, key: string): unknown[] {
  if (typeof value === 'number')
    return /^(frames?|fuel)$/.test(key) && value > 1
      ? [...new Set([Math.ceil(value / 2), value - 1])]
      : [];
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) {
    const canLose = (index: number): boolean => !(key === 'symbols' && index === 0);
    const isList = LISTS.test(key) || key === 'layers[]';
    const items: unknown[] = value;
    return [
      ...items.flatMap((_, i) => (isList && canLose(i) ? [items.toSpliced(i, 1)] : [])),
      ...items.flatMap((item, i) => smaller(item, `${key}[]`).map((cut) => items.with(i, cut))),
    ];
  }
  const fields: [string, unknown][] = Object.entries(value).filter(
    ([, field]) => field !== undefined,
  );
  const isOptional = (name: string): boolean => OPTIONAL.test(name) || /^on(ClipEvent)?$/.test(key);
  return [
    ...fields
      .filter(([name]) => isOptional(name))
      .map((field) => Object.fromEntries(fields.filter((other) => other !== field))),
    ...fields.flatMap(([name, field]) =>
      smaller(field, name).map((cut) => ({ ...value, [name]: cut })),
    ),
  ];
}
