/** A second copy of a SWF, which tells what its clips and variables are, and which sounds start. */
import type { ExpressionStatement } from 'acorn';
import { Bytes } from '../../../swf/bytes';
import { Tag } from '../../../swf/format';
import { movieIn } from '../../../swf/read/containers';
import { Cursor } from '../../../swf/read/cursor';
import { SwfFile } from '../../../swf/read/file';
import { readCue, readSound } from '../../../swf/read/sounds';
import { type RawTag, readTags } from '../../../swf/read/tags';
import { tag } from '../../../swf/write/records';
import { Op } from '../../../translator/avm1/opcodes';
import { compile, parse } from '../../publisher/compiler';
import { Compiler } from '../../publisher/compiler/compiler';
import { probedAs3Copy } from './as3/copy';
import source from './probe.as';

/** What the probe traces before the length of a sound that starts. */
export const SOUND_MARK = '\u0001sound ';

/** Adobe defined no later tag. A protector keeps code in one, and jumps there from other tags. */
const LAST_KNOWN_TAG = 93;
const PRELOADS_GLOBAL = 0x100;

export interface ProbedCopy {
  readonly swf: Uint8Array;
  /** Whether it tells of the sounds on keyframes too, which takes a script in each such frame. */
  readonly marksKeyframes: boolean;
  /** Then it tells of no sounds and no statics. */
  readonly isActionScript3?: boolean;
}

export function probedCopyOf(swf: Uint8Array): ProbedCopy | undefined {
  const file = new SwfFile(swf);
  if (file.isActionScript3) {
    const copy = probedAs3Copy(file);
    return copy && { swf: copy, marksKeyframes: false, isActionScript3: true };
  }
  const { body, main } = file;
  const header = new Cursor(body);
  header.rectangle();
  header.u32();
  const start = body.length - header.remaining;

  const inner = main.tags.flatMap((one) => (isClip(one) ? tagsIn(one, file) : []));
  const marksKeyframes = [...main.tags, ...inner].every(({ code }) => code <= LAST_KNOWN_TAG);
  // All that follows moves together, so a jump from one tag to another still lands.
  const [first] = main.tags;
  const at = first?.code === Tag.FileAttributes ? endOf(first, body) : start;
  const rest = at === start ? main.tags : main.tags.slice(1);
  const tail = marksKeyframes ? withSoundMarks(body, at, rest, file, new Map()) : body.subarray(at);
  const stated = new Cursor(movieIn(swf), 4).u32();
  // The script is as long whatever the numbers in it are.
  const length = stated + probeTag(0, 0).length + tail.length - (body.length - at);
  const copy = new Bytes()
    .append(new TextEncoder().encode('FWS'))
    .u8(file.version)
    .u32(length)
    .append(body.subarray(0, at))
    .append(probeTag(length, stated))
    .append(tail);
  return { swf: copy.toArray(), marksKeyframes };
}

/** Calls the probe with `_global`, which before SWF 6 has no name, but can be put in a register. */
function probeTag(copyLength: number, originalLength: number): Bytes {
  const [probe] = parse(source.replace('SOUND_MARK', SOUND_MARK)).body as ExpressionStatement[];
  const out = new Compiler({});
  const call = (): Compiler => out.push(undefined).op(Op.CallMethod);
  const head = new Bytes().string('').u16(0).u8(2).u16(PRELOADS_GLOBAL);
  out.push(originalLength | 0, copyLength | 0);
  out.push(0).block(Op.DefineFunction2, head, () => out.recall(1).op(Op.Return));
  call()
    .push(3)
    .value((probe as ExpressionStatement).expression);
  return tag(Tag.DoInitAction, new Bytes().u16(0).append(call().op(Op.Pop, Op.End).bytes));
}

/** The bytes from `start` on, which hold these tags, with a script at the end of each frame that starts sounds. */
function withSoundMarks(
  bytes: Uint8Array,
  start: number,
  tags: readonly RawTag[],
  file: SwfFile,
  durations: Map<number, number | undefined>,
): Bytes {
  const out = new Bytes();
  const marks: string[] = [];
  for (const one of tags) {
    const whole = bytes.subarray(start, (start = endOf(one, bytes)));
    if (one.code === Tag.StartSound) {
      const duration = file.attempt('', 'A sound', () => durationOf(one, file, durations));
      if (duration !== undefined) marks.push(`trace("${SOUND_MARK}${duration}");`);
    } else if (one.code === Tag.ShowFrame && marks.length > 0) {
      out.append(tag(Tag.DoAction, compile(marks.splice(0).join(''))));
    }
    const inner = isClip(one) && bytes === file.body ? tagsIn(one, file) : [];
    if (inner.some(({ code }) => code === Tag.StartSound)) {
      const marked = withSoundMarks(one.body, 4, inner, file, durations);
      out.append(tag(one.code, new Bytes().append(one.body.subarray(0, 4)).append(marked)));
    } else out.append(whole);
  }
  return out.append(bytes.subarray(start));
}

function durationOf(
  { body }: RawTag,
  file: SwfFile,
  known: Map<number, number | undefined>,
): number | undefined {
  const input = new Cursor(body);
  const id = input.u16();
  const sound = file.characters.get(id);
  if (sound?.kind !== 'sound' || readCue(input).sync === 'stop') return undefined;
  if (!known.has(id)) known.set(id, readSound(sound.body, '', file)?.duration);
  return known.get(id);
}

function isClip({ code, body }: RawTag): boolean {
  return code === Tag.DefineSprite && body.length >= 4;
}

function tagsIn({ body }: RawTag, file: SwfFile): readonly RawTag[] {
  return readTags(new Cursor(body, 4), file.budget).tags;
}

function endOf({ body }: RawTag, within: Uint8Array): number {
  return body.byteOffset + body.length - within.byteOffset;
}
