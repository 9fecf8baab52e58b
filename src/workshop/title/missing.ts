/** Which of a title's names got no file, and why. */
import { fileKey } from '../../runtime/symbols/file-key';
import type { MissingFile } from '../project';
import { inOrder } from './folder';
import { ANY, Pattern, type Vocabularies, isLoadable } from './patterns';

/** A server would have run it. Its source may hold the server's passwords. */
export const SERVER_SCRIPT = /\.(php\d?|phtml|aspx?|as[hm]x|jsp|cfm|cfc|cgi|pl|py|rb|inc)$/;
const WITH_ENDING = /[^/]\.[a-z]\w{1,3}$/i;

/** What a search has come across. Files are given by their keys. */
export interface Findings {
  readonly known: Vocabularies;
  /** Each address of the title's own site as it was written, by its key if it has one. */
  readonly addresses: ReadonlyMap<string, string>;
  /** The files that were named, with the reason if one was not brought. */
  readonly named: ReadonlyMap<string, MissingFile | undefined>;
  readonly seen: ReadonlySet<string>;
  /** A symbol is often exported under the name of the file that it was made from. */
  readonly exportNames: ReadonlySet<string>;
}

export function missingFiles({
  known,
  addresses,
  named,
  seen,
  exportNames,
}: Findings): MissingFile[] {
  const found = [...named.keys()];
  const others = [...seen].filter((key) => !named.has(key));
  const links = found.filter((key) => named.get(key)?.cause === 'link');
  const accountedFor = new Set([...found.flatMap(readingsOf), ...exportNames]);

  function causeOf(key: string, address: string): MissingFile['cause'] | undefined {
    const pattern = new Pattern(key, known);
    const resembles = (other: string): boolean => pattern.resembles(other);
    if (accountedFor.has(key) || links.some((link) => key.startsWith(`${link}/`))) return undefined;
    if (!pattern.isExact && [...accountedFor].some(resembles)) {
      // Those files may have come by other names than this one.
      const isIdle = !found.some((path) => pattern.names(path));
      return isIdle && others.some(resembles) ? 'doubtful' : undefined;
    }
    accountedFor.add(key);
    if (fileKey(address) === undefined) return 'outside';
    if (SERVER_SCRIPT.test(key)) return 'server';
    if (pattern.isExact) return 'absent';
    if (!isLoadable(address)) return undefined;
    return others.some(resembles) ? 'vague' : 'absent';
  }

  // The most exact forms of an address come first, and the vaguer ones then say nothing new.
  const exactFirst = [...addresses].sort(([a], [b]) => a.split(ANY).length - b.split(ANY).length);
  const unanswered = exactFirst.flatMap(([key, address]) => {
    const name = nameIn(address);
    const cause = WITH_ENDING.test(name) ? causeOf(key, address) : undefined;
    return cause ? [{ name, cause }] : [];
  });
  const refused = [...named.values()].filter((why) => why !== undefined);
  return [...refused, ...unanswered].sort((a, b) => inOrder(a.name, b.name));
}

/** With no query, and without a leading part that is most likely the movie's own folder. */
function nameIn(address: string): string {
  return address
    .replace(/[?#].*/s, '')
    .replaceAll('\\', '/')
    .replace(/^\*+\/?(?=[^.*])/, '');
}

/** What a title may have said of a file that it has: a folder is added later, or a list was cut wrongly. */
function readingsOf(key: string): string[] {
  const ends = [...key.matchAll(/^|[/,;]\s*/g)].map(({ index, 0: mark }) =>
    key.slice(index + mark.length),
  );
  return [...ends, ...ends.map((end) => end.replaceAll(' ', '+'))];
}
