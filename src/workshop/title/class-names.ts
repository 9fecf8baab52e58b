/** What a movie's ActionScript 3 says of the files that it loads. It goes by the strings alone. */
import type { SwfClasses } from '../../swf/read';
import { Damage } from '../../swf/read/limits';
import type { Namespace } from '../../translator/avm2/abc';
import { readAbc } from '../../translator/avm2/read';
import { ANY, type Names, isLoadable } from './patterns';

export function namesInClasses({ bytecode }: SwfClasses): Names {
  const namespaces = new Map<string, Namespace>();
  const texts = bytecode.flatMap(({ bytes }) => {
    try {
      return readAbc(bytes, namespaces).strings;
    } catch (error) {
      // The import reports it.
      if (error instanceof Damage) return [];
      throw error;
    }
  });
  if (!texts.includes('URLRequest')) return { addresses: [], mentions: [] };
  // An ending by itself is that of a sum, such as `folder + number + ".jpg"`.
  const endings = texts.filter((text) => text.startsWith('.') && isLoadable(ANY + text));
  const sums = endings.flatMap((ending) => {
    const before = texts[texts.indexOf(ending) - 1] ?? '';
    return [ANY + ending, ...(before ? [before + ANY + ending] : [])];
  });
  return { addresses: [], mentions: [...texts.filter(isLoadable), ...sums], words: texts };
}
