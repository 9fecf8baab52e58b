import { ByteArray } from '../../../src/runtime/flash';
import { Bytes } from '../../../src/swf/bytes';
import { HEADER_BYTES, Tag } from '../../../src/swf/format';
import { tag } from '../../../src/swf/write/records';
import { named, play } from '../../runtime/flash/playing';
import { imported } from './imported';

const DATA = Uint8Array.of(0, 255, 10, 13);
const IS_ACTIONSCRIPT_3 = 0x08;

function movieWithData(): Uint8Array {
  const [noSize, frameRate, frames] = [0, 24 << 8, 1];
  const body = new Bytes()
    .u8(noSize)
    .u16(frameRate)
    .u16(frames)
    .append(tag(Tag.FileAttributes, new Bytes().u32(IS_ACTIONSCRIPT_3)))
    .append(tag(Tag.DefineBinaryData, new Bytes().u16(1).u32(0).append(DATA)))
    .append(tag(Tag.SymbolClass, new Bytes().u16(2).u16(1).string('Level').u16(1).string('Twin')))
    .append(tag(Tag.ShowFrame, new Bytes()))
    .u16(0)
    .toArray();
  const head = new Bytes().append(Buffer.from('FWS')).u8(10);
  return head
    .u32(HEADER_BYTES + body.length)
    .append(body)
    .toArray();
}

test('embedded data is a file of the project, and fills each class that is linked to it', async () => {
  const { files, stage } = await imported(movieWithData());
  const embedded = [...files].filter(([path]) => path.startsWith('assets/embedded/'));
  expect(embedded).toEqual([['assets/embedded/Level.bin', DATA]]);

  class Level extends ByteArray {}
  class Twin extends ByteArray {}
  play({ ...stage, definitions: named({ Level, Twin }) });
  expect([new Level(), new Twin()].map(({ bytes }) => [...bytes])).toEqual([[...DATA], [...DATA]]);
});
