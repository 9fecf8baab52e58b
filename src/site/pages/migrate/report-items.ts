// What each item of an import's report speaks of, and which of them bear on a difference.
import type { Note } from '../../../swf/read';
import { ROOT_NAME } from '../../../swf/read/names';
import { addTo } from '../../../swf/read/tidy';
import type { Site } from '../../../workshop/inspector/site';
import type { Project } from '../../../workshop/project';
import { visible } from '../../../workshop/project/report';
import type { Target, Underlying } from '../inspector-frame/messages';

const SITE = /^(?:the main timeline|symbol "(.*?)")(?:, frame (\d+))?(?:, instance "(.*)")?$/s;
/** These leave both pictures alike. */
const UNSEEN: readonly Note['kind'][] = ['sound', 'export', 'encoding'];

export interface Explanation {
  /** The instance to name. With none, the port shows only its background there. */
  readonly instance: Underlying | undefined;
  /** Whether the report speaks of that very instance, or only of what could have changed it. */
  readonly isCertain: boolean;
  /** In the report's words. */
  readonly causes: readonly string[];
}

/** Gives the script or site that an item of the report speaks of. The whole file is neither. */
export function targetsIn({ notes, scripts }: Project): (item: string) => Target | undefined {
  const sites = new Map(notes.map((note) => [itemOf(note), siteOf(note)]));
  const byWhere = new Map<string, string[]>();
  for (const [name, { where }] of scripts) addTo(byWhere, visible(where), name);

  /** An item is a script's place and a name that it uses, or has the script's own name. */
  function scriptOf(item: string): string | undefined {
    const [, where = '', used = ''] = /^(.*): .*?(\w*)\W*$/.exec(item) ?? [];
    const there = byWhere.get(where) ?? [];
    const named = [...item.matchAll(/(\S+) in /g)].map(([, name = '']) => name);
    return (
      there.find((name) => scripts.get(name)?.actionScript.includes(used)) ??
      there[0] ??
      named.find((name) => scripts.has(name))
    );
  }
  return (item) => {
    if (sites.has(item)) return sites.get(item);
    const script = scriptOf(item);
    return script === undefined ? undefined : { script };
  };
}

/** `under` is what lies under one marked box, with the best fit first. */
export function explain(under: readonly Underlying[], { notes, report }: Project): Explanation {
  const noted = notes
    .filter(({ kind }) => !UNSEEN.includes(kind))
    .map((note) => ({ note, site: siteOf(note) }));
  const notesOn = (isMeant: (site: Site | undefined) => boolean): string[] =>
    noted.filter(({ site }) => isMeant(site)).map(({ note }) => itemOf(note));
  for (const instance of under) {
    const causes = notesOn((site) => site !== undefined && isSiteOf(instance, site));
    if (causes.length > 0) return { instance, isCertain: true, causes };
  }
  // What was left out of a timeline has no instance in the port, so nothing says where it would lie.
  const holders = [ROOT_NAME, ...under.map(({ symbol }) => symbol)];
  const round = notesOn((site) => !site || (!site.instance && holders.includes(site.symbol)));
  // And what a script lacks can show anywhere.
  const items = new Set(notes.map(itemOf));
  const ofScripts = report.leftOut
    .filter(({ places }) => places.some((place) => !items.has(place)))
    .map(({ title }) => `${title}.`);
  return { instance: under[0], isCertain: false, causes: [...round, ...ofScripts] };
}

/** A note as the report lists it. */
function itemOf({ where, message }: Note): string {
  return visible(`${where}: ${message}`);
}

function isSiteOf({ symbol, site: own }: Underlying, site: Site): boolean {
  if (site.frame === undefined) return site.symbol === symbol;
  return site.symbol === own.symbol && site.frame === own.frame && site.instance === own.instance;
}

function siteOf({ where }: Note): Site | undefined {
  const [whole, symbol = ROOT_NAME, frame, instance] = SITE.exec(where) ?? [];
  return whole ? { symbol, frame: frame ? Number(frame) : undefined, instance } : undefined;
}
