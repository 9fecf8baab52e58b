import { checkEffects } from '../../runtime/features/effects/check';
import type { Font } from '../../runtime/features/text/symbols';
import { attachmentOf } from '../../runtime/symbols/placement';
import { type ClipSymbol, type Stage, libraryOf, posesIn } from '../../runtime/symbols/symbol';
import { validateStage } from '../../runtime/symbols/validate';
import { Bytes } from '../../swf/bytes';
import { CompileError, type CompileOptions, compile } from './compiler';
import { HEADER_BYTES, Tag } from '../../swf/format';
import { Dictionary } from '../../swf/write/dictionary';
import { timelineTags } from '../../swf/write/frames';
import { rectangle, rgba, tag } from '../../swf/write/records';
import type { Sound } from '../../swf/write/sounds';

export type { Sound };

export interface PublishOptions {
  readonly version: 6 | 7 | 8;
  /** The ActionScript of each script that the stage names. */
  readonly scripts: Readonly<Record<string, string>>;
  /** By the name that `attachSound` takes. */
  readonly sounds?: Readonly<Record<string, Sound>>;
  /** By the address of another SWF, the clips and fonts that are to come from its exports. */
  readonly imports?: Readonly<Record<string, readonly (ClipSymbol | Font)[]>>;
  /** ActionScript that runs once on `_root`, before frame 1's scripts and children. */
  readonly prelude?: string;
  /** @internal */
  readonly randomFunction?: CompileOptions['randomFunction'];
}

const MAX_FRAME_RATE = 255;

/** Writes a stage as a SWF file. Throws a SymbolError, or a CompileError that names its script. */
export function publish(stage: Stage, options: PublishOptions): Uint8Array<ArrayBuffer> {
  const { version, scripts, sounds = {}, prelude } = options;
  validateStage(stage, Object.keys(scripts));
  checkEffects(stage);
  if (stage.frameRate > MAX_FRAME_RATE) {
    throw new RangeError(`A SWF plays ${MAX_FRAME_RATE} frames a second at most`);
  }
  const needsLatest =
    version < 8 &&
    libraryOf(stage).find((symbol) => posesIn(symbol).some(({ effects }) => effects));
  if (needsLatest)
    throw new RangeError(`The effects in symbol "${needsLatest.name}" need version 8`);

  const compiled = new Map<string, Uint8Array>();
  const dictionary = new Dictionary(
    (name) => {
      const code = compiled.get(name) ?? compileNamed(name, scripts[name] ?? '', options);
      compiled.set(name, code);
      return code;
    },
    stage.frameRate,
    version,
  );
  for (const [address, assets] of Object.entries(options.imports ?? {}))
    for (const asset of assets) dictionary.import(address, asset);
  for (const font of stage.fonts ?? []) dictionary.idOfFont(font);
  for (const symbol of stage.exports ?? []) {
    dictionary.export(symbol.name, dictionary.idOf(attachmentOf(symbol)));
  }
  for (const bitmap of stage.bitmaps ?? [])
    dictionary.export(bitmap.name, dictionary.idOfBitmap(bitmap));
  const ownSounds = (stage.sounds ?? []).map((sound) => [sound.name, sound] as const);
  for (const [name, sound] of [...ownSounds, ...Object.entries(sounds)]) {
    dictionary.export(name, dictionary.idOfSound(sound));
  }
  const timeline = new Bytes();
  if (prelude !== undefined) {
    timeline.append(dictionary.initTag(compileNamed('prelude', prelude, options)));
  }
  timeline.append(timelineTags(stage.root, dictionary));

  const { origin: [left, top] = [0, 0], scriptLimits: limits } = stage;
  const body = rectangle({ left, top, right: left + stage.width, bottom: top + stage.height })
    .u16(Math.round(stage.frameRate * 256))
    .u16(stage.root.frames)
    .append(tag(Tag.SetBackgroundColor, rgba(stage.background).subarray(0, 3)))
    .append(
      limits
        ? tag(Tag.ScriptLimits, new Bytes().u16(limits.depth).u16(limits.seconds))
        : new Bytes(),
    )
    .append(dictionary.tags)
    .append(timeline);
  const header = new Bytes().append(new TextEncoder().encode('FWS')).u8(version);
  return header
    .u32(HEADER_BYTES + body.length)
    .append(body)
    .toArray();
}

function compileNamed(name: string, source: string, options: CompileOptions): Uint8Array {
  try {
    return compile(source, options);
  } catch (error) {
    throw error instanceof CompileError ? new CompileError(error.reason, error, name) : error;
  }
}
