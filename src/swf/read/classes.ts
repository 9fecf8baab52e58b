/** What an ActionScript 3 movie has in place of scripts. */
import type { Binary } from '../../runtime/flash/engine/linkage';
import { dataUri } from '../data-uri';
import { Tag } from '../format';
import { Cursor } from './cursor';
import { type SwfFile, WHOLE_FILE } from './file';
import type { Bytecode, SwfClasses } from './movie';
import type { RawTag } from './tags';
import { addTo } from './tidy';

const LAZY = 0x01;

export function bytecodeIn({ code, body }: RawTag): Bytecode[] {
  if (code === Tag.DoAbc) return [{ bytes: body, isLazy: false }];
  if (code !== Tag.DoAbc2) return [];
  const input = new Cursor(body);
  const isLazy = (input.u32() & LAZY) !== 0;
  input.string();
  return [{ bytes: input.rest(), isLazy }];
}

export function readClasses(file: SwfFile): SwfClasses {
  const bytecode = file.main.tags.flatMap(
    (tag) => file.attempt(WHOLE_FILE, 'A block of bytecode', () => bytecodeIn(tag)) ?? [],
  );
  return { bytecode, documentClass: file.documentClass };
}

/** The files that classes embed. A compiler keeps one copy of a file that several have. */
export function readBinaries(file: SwfFile): Binary[] {
  const names = new Map<number, string[]>();
  for (const [name, id] of file.exports) addTo(names, id, name);
  return file.main.tags.flatMap(({ code, body }) => {
    if (code !== Tag.DefineBinaryData) return [];
    const input = new Cursor(body);
    const read = (): Binary[] => {
      const id = input.u16();
      input.u32();
      const owners = names.get(id);
      if (!owners) return [];
      names.delete(id);
      const source = dataUri('application/octet-stream', input.rest());
      return owners.map((name) => ({ name, source }));
    };
    return file.attempt(WHOLE_FILE, 'An embedded file', read) ?? [];
  });
}
