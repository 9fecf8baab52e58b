// The page in which `nine-stones verify` plays a SWF against its port.
import { fromBase64 } from '../../../workshop/lockstep/base64';
import { PortError } from '../../../workshop/lockstep/port/frame';
import {
  RuffleFrame,
  RuffleLoadError,
  ScriptCutError,
} from '../../../workshop/lockstep/ruffle/frame';
import { reread } from '../../../workshop/verify/code-page';
import type { Outcome } from '../../../workshop/verify/outcome';
import { type OnProgress, type VerifyOptions, verify } from '../../../workshop/verify/verify';
import type { PortJob } from '../port-runner';

export interface VerifySettings extends VerifyOptions {
  /** That of a movie older than SWF 6, if it is not Ruffle's. */
  readonly codePage?: string;
}

export interface VerifyJob extends Omit<VerifySettings, 'beside'>, Pick<PortJob, 'files'> {
  readonly beside: PortJob['files'];
  /** In base64. */
  readonly swf: string;
}

/** A player could not play its side, so there was nothing to compare. */
export interface Refusal {
  readonly player: 'Ruffle' | 'port';
  readonly message: string;
}

export interface VerifyRunner {
  verifyMovie(job: VerifyJob): Promise<Outcome | Refusal>;
  /** The command puts it there. */
  onProgress: OnProgress;
}

/** Each word to the command is a round trip, so quick frames share one. */
const REPORT_EVERY_MS = 250;
/** It outlasts a script's own limit, whose error names the script. */
const MAX_SECONDS = 20;

class RereadRuffle extends RuffleFrame {
  codePage: string | undefined;

  override takeTraces(): string[] {
    const { codePage } = this;
    return super.takeTraces().map((line) => (codePage ? reread(line, codePage) : line));
  }

  override call(name: string, ...args: unknown[]): unknown {
    const { codePage } = this;
    const mended = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(mended);
      return codePage && typeof value === 'string' ? reread(value, codePage) : value;
    };
    const answer = super.call(name, ...args);
    return codePage ? mended(answer) : answer;
  }
}

const runner = window as unknown as VerifyRunner;
let ruffle: RereadRuffle | undefined;

runner.verifyMovie = async ({
  swf,
  files,
  beside,
  codePage,
  maxSeconds = MAX_SECONDS,
  ...options
}) => {
  ruffle ??= new RereadRuffle(document.body, { maxSeconds });
  ruffle.codePage = codePage;
  ruffle.iframe.style.cssText += ';position:fixed;width:16px;height:16px;visibility:hidden';
  const decoded = (all: PortJob['files']): Map<string, Uint8Array> =>
    new Map(all.map(([path, bytes]) => [path, fromBase64(bytes)]));
  const settings = { ...options, beside: decoded(beside), maxSeconds };
  let reportedAt = 0;
  const onProgress: OnProgress = async (...progress) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    await runner.onProgress(...progress);
    reportedAt = performance.now();
  };
  try {
    return await verify(ruffle, fromBase64(swf), decoded(files), settings, onProgress);
  } catch (error) {
    if (error instanceof PortError) return { player: 'port', message: error.message };
    if (!(error instanceof RuffleLoadError || error instanceof ScriptCutError)) throw error;
    return { player: 'Ruffle', message: error.message };
  }
};
