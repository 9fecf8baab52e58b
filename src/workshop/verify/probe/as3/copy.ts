/** A second copy of an ActionScript 3 SWF, in which a probe can read the display list and every field. */
import { Bytes } from '../../../../swf/bytes';
import { fromDataUri } from '../../../../swf/data-uri';
import { HEADER_BYTES, Tag } from '../../../../swf/format';
import { bytecodeIn, readClasses } from '../../../../swf/read/classes';
import { Cursor } from '../../../../swf/read/cursor';
import { SwfFile } from '../../../../swf/read/file';
import type { RawTag } from '../../../../swf/read/tags';
import { tag } from '../../../../swf/write/records';
import { readAbc } from '../../../../translator/avm2/read';
import { HEIRS_PACKAGE, heirOf, withOpenMembers } from './bytecode';
import compiled from './probe.json';

const PLAIN_ROOT = 'flash.display.MovieClip';

/** There is none if no class can extend the main timeline's. */
export function probedAs3Copy(file: SwfFile): Uint8Array | undefined {
  const { body, main, documentClass = PLAIN_ROOT } = file;
  const dot = documentClass.lastIndexOf('.');
  const [packageName, name] = [
    documentClass.slice(0, Math.max(dot, 0)),
    documentClass.slice(dot + 1),
  ];
  const base = file.documentClass
    ? readClasses(file)
        .bytecode.flatMap(
          ({ bytes }) => file.attempt('', '', () => readAbc(bytes, new Map()).classes) ?? [],
        )
        .find((one) => one.name === name && one.namespace.uri === packageName)
    : { isDynamic: true, isFinal: false };
  if (!base || base.isFinal) return undefined;

  const header = new Cursor(body);
  header.rectangle();
  header.u32();
  const out = new Bytes().append(body.subarray(0, body.length - header.remaining));
  const firstFrameEnd = main.tags.findIndex(({ code }) => code === Tag.ShowFrame);
  for (const [at, one] of main.tags.entries()) {
    if (at === firstFrameEnd) {
      const probe = readClasses(new SwfFile(fromDataUri(compiled, 'The probe').bytes)).bytecode;
      for (const { bytes } of [...probe, { bytes: heirOf(packageName, name, base.isDynamic) }])
        out.append(tag(Tag.DoAbc2, new Bytes().u32(1).string('').append(bytes)));
      out.append(
        tag(Tag.SymbolClass, new Bytes().u16(1).u16(0).string(`${HEIRS_PACKAGE}.${name}`)),
      );
    }
    const changed = file.attempt('', '', () => changedBody(one, at));
    out.append(tag(one.code, new Bytes().append(changed ?? one.body)));
  }
  const tags = out.u16(0).toArray();
  return new Bytes()
    .append(new TextEncoder().encode('FWS'))
    .u8(file.version)
    .u32(HEADER_BYTES + tags.length)
    .append(tags)
    .toArray();
}

function changedBody(one: RawTag, index: number): Uint8Array | undefined {
  if (one.code === Tag.SymbolClass) return withoutRoot(one.body);
  const [block] = bytecodeIn(one);
  if (!block) return undefined;
  const head = one.body.subarray(0, one.body.length - block.bytes.length);
  return new Bytes().append(head).append(withOpenMembers(block.bytes, index)).toArray();
}

function withoutRoot(links: Uint8Array): Uint8Array {
  const input = new Cursor(links);
  const kept = Array.from({ length: input.u16() }, () => ({
    id: input.u16(),
    name: input.string(),
  })).filter(({ id }) => id > 0);
  const out = new Bytes().u16(kept.length);
  for (const { id, name } of kept) out.u16(id).append(name).u8(0);
  return out.toArray();
}
