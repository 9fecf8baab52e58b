import { strFromU8 } from 'fflate';
import { LaterFlag, Tag } from '../format';
import { buttonRecords } from './buttons';
import { Cursor } from './cursor';
import { type Character, SwfFile, WHOLE_FILE } from './file';
import { type RawTag, readTags } from './tags';

const EFFECT_FLAGS = LaterFlag.filters | LaterFlag.blendMode | LaterFlag.cacheAsBitmap;
/** As bytecode holds them, each ended by a zero. */
const NAMES = ['filters', 'blendMode', 'cacheAsBitmap', 'BitmapData'].map((name) => `${name}\0`);

/** Whether its scripts may draw into a picture, and read that back. */
export function namesBitmapData(swf: Uint8Array): boolean {
  const { version, body } = new SwfFile(swf);
  return version >= 8 && strFromU8(body, true).includes('BitmapData\0');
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
  const text = file.version >= 8 ? strFromU8(file.body, true) : '';
  return (
    places(file.main.tags) ||
    NAMES.some((name) => text.includes(name)) ||
    [...file.characters.values()].some((one) =>
      file.attempt(WHOLE_FILE, 'A symbol', () => holds(one)),
    )
  );
}
