/** What a movie asks of its player. */
import { CAPABILITIES } from '../../common/player-facts';
import { links } from '../../features/links';
import { page } from '../../features/page';
import * as api from '../api';
import { type Value, type uint, defineClass, required, running, perMovie } from '../language';

const settings = perMovie(() => ({ useCodePage: false, exactSettings: true }));

/** Every movie is told of the same player, as in Ruffle, so that it plays the same on every machine. */
export class Capabilities {
  static {
    defineClass(this, api.Capabilities);
  }

  static readonly version: string = CAPABILITIES.version.replace('LNX', 'WIN');
  static readonly manufacturer: string = 'Adobe Windows';
  static readonly os: string = 'Windows 8';
  static readonly language: string = CAPABILITIES.language;
  static readonly playerType: string = CAPABILITIES.playerType;
  static readonly serverString: string = CAPABILITIES.serverString.replace('LNX', 'WIN');
  static readonly screenResolutionX: number = CAPABILITIES.screenResolutionX;
  static readonly screenResolutionY: number = CAPABILITIES.screenResolutionY;
  static readonly screenDPI: number = CAPABILITIES.screenDPI;
  static readonly screenColor: string = CAPABILITIES.screenColor;
  static readonly pixelAspectRatio: number = CAPABILITIES.pixelAspectRatio;
  static readonly hasAudio: boolean = CAPABILITIES.hasAudio;
  static readonly hasMP3: boolean = CAPABILITIES.hasMP3;
  static readonly hasAccessibility: boolean = CAPABILITIES.hasAccessibility;
  static readonly hasPrinting: boolean = CAPABILITIES.hasPrinting;
  static readonly isDebugger: boolean = CAPABILITIES.isDebugger;
  /** The browser's own input method works, and no script can steer it. */
  static readonly hasIME: boolean = false;
}

/** A movie can reach only its own files, so there is nothing to allow. */
export class Security {
  static {
    defineClass(this, api.Security);
  }

  static readonly APPLICATION = 'application';
  static readonly LOCAL_TRUSTED = 'localTrusted';
  static readonly LOCAL_WITH_FILE = 'localWithFile';
  static readonly LOCAL_WITH_NETWORK = 'localWithNetwork';
  static readonly REMOTE = 'remote';

  static get sandboxType(): string {
    return Security.LOCAL_WITH_FILE;
  }

  static get exactSettings(): boolean {
    return settings().exactSettings;
  }
  static set exactSettings(isExact: boolean) {
    settings().exactSettings = isExact;
  }

  static allowDomain(..._domains: Value[]): void {}

  static allowInsecureDomain(..._domains: Value[]): void {}

  /** @gap does nothing: a movie reaches no server */
  static loadPolicyFile(_url: string): void {}
}

export class System {
  static {
    defineClass(this, api.System);
  }

  /** @gap is always 90 MB */
  static readonly totalMemory: uint = 90 * 2 ** 20;

  /** @gap is kept, and text is read as Unicode */
  static get useCodePage(): boolean {
    return settings().useCodePage;
  }
  static set useCodePage(isCoded: boolean) {
    settings().useCodePage = isCoded;
  }

  /** It works only after a click. */
  static setClipboard(text: string): void {
    running.movie.use(links).copy(required(text, 'text'));
  }

  /** As in the player that users had, this does nothing. */
  static gc(): void {}
}

/** @gap is never enabled: the browser's own input method works, and no script can steer it */
export class IME {
  static {
    defineClass(this, api.IME);
  }

  static get enabled(): boolean {
    return false;
  }
  static set enabled(_enabled: boolean) {}

  static get conversionMode(): string {
    return IMEConversionMode.UNKNOWN;
  }
  static set conversionMode(_mode: string) {}
}

export class IMEConversionMode {
  static {
    defineClass(this, api.IMEConversionMode);
  }

  static readonly ALPHANUMERIC_FULL = 'ALPHANUMERIC_FULL';
  static readonly ALPHANUMERIC_HALF = 'ALPHANUMERIC_HALF';
  static readonly CHINESE = 'CHINESE';
  static readonly JAPANESE_HIRAGANA = 'JAPANESE_HIRAGANA';
  static readonly JAPANESE_KATAKANA_FULL = 'JAPANESE_KATAKANA_FULL';
  static readonly JAPANESE_KATAKANA_HALF = 'JAPANESE_KATAKANA_HALF';
  static readonly KOREAN = 'KOREAN';
  static readonly UNKNOWN = 'UNKNOWN';
}

/** @gap reaches only the function that the page gives to `mount` */
export function fscommand(command: string, args: string = ''): void {
  running.movie.use(page).command(required(command, 'command'), args ?? '');
}
