import { strFromU8 } from 'fflate';
import { LaterFlag, Tag } from '../format';
import { buttonRecords } from './buttons';
import { Cursor } from './cursor';
import { type Character, SwfFile, WHOLE_FILE } from './file';
import { type RawTag, readTags } from './tags';

const EFFECT_FLAGS = LaterFlag.filters | LaterFlag.blendMode | LaterFlag.cacheAsBitmap;
const NAMES = ['filters', 'blendMode', 'cacheAsBitmap', 'BitmapData'];

/** Bytecode ends a name with a zero, or in ActionScript 3 starts it with its length. */
function namesAny({ version, body, isActionScript3 }: SwfFile, names: readonly string[]): boolean {
  const text = version >= 8 ? strFromU8(body, true) : '';
  return names.some((name) =>
    text.includes(isActionScript3 ? String.fromCharCode(name.length) + name : `${name}\0`),
  );
}

/** Whether its scripts may draw into a picture, and read that back. */
export function namesBitmapData(swf: Uint8Array): boolean {
  return namesAny(new SwfFile(swf), ['BitmapData']);
}

/** Whether a file places effects, or has scripts that name them or `BitmapData`. It reads no art. */
export function usesFlash8Graphics(swf: Uint8Array): boolean {
  const file = new SwfFile(swf);
  const places = (tags: readonly RawTag[]): boolean =>
    tags.some(({ code, body }) => code === Tag.PlaceObject3 && (body[1] ?? 0) & EFFECT_FLAGS);
  const holds = (character: Character): boolean =>
    character.kind === 'clip'
      ? places(readTags(new Cursor(character.body, 2), file.budget).tags)
      : character.code === Tag.DefineButton2 &&
        buttonRecords(new Cursor(character.body, 3), character, file).some(
          ({ look }) => look.effects,
        );
  return (
    places(file.main.tags) ||
    namesAny(file, NAMES) ||
    [...file.characters.values()].some((one) =>
      file.attempt(WHOLE_FILE, 'A symbol', () => holds(one)),
    )
  );
}
