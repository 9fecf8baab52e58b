/** The types of what the player gives a movie: input, the stage, sound, storage and data. */
import type { Value } from '../actionscript/value';
import type { Target } from './display';
import type { Broadcaster, BuiltInClass, FlashObject, Numeric } from './language';

export interface KeyObject extends Broadcaster {
  readonly ALT: number;
  readonly BACKSPACE: number;
  readonly CAPSLOCK: number;
  readonly CONTROL: number;
  readonly DELETEKEY: number;
  readonly DOWN: number;
  readonly END: number;
  readonly ENTER: number;
  readonly ESCAPE: number;
  readonly HOME: number;
  readonly INSERT: number;
  readonly LEFT: number;
  readonly PGDN: number;
  readonly PGUP: number;
  readonly RIGHT: number;
  readonly SHIFT: number;
  readonly SPACE: number;
  readonly TAB: number;
  readonly UP: number;
  isDown(code: Numeric): boolean;
  isToggled(code: Numeric): boolean;
  isAccessible(): boolean;
  getCode(): number;
  getAscii(): number;
}

export interface MouseObject extends Broadcaster {
  show(): number;
  hide(): number;
}

export interface StageObject extends Broadcaster {
  readonly width: number;
  readonly height: number;
  scaleMode: string;
  align: string;
  showMenu: boolean;
  displayState: string;
}

export interface SelectionObject extends Broadcaster {
  getFocus(): string | null;
  setFocus(target: Target): boolean;
  getBeginIndex(): number;
  getCaretIndex(): number;
  getEndIndex(): number;
  setSelection(from: number, to: number): void;
}

export interface Sound extends FlashObject {
  readonly duration?: number;
  readonly position?: number;
  attachSound(name: string | undefined): void;
  loadSound(url: string, isStreamed?: boolean): void;
  start(seconds?: number, loops?: number): void;
  stop(name?: string): void;
  getVolume(): number;
  setVolume(volume: Numeric): void;
  getPan(): number;
  setPan(pan: Numeric): void;
  getTransform(): Value;
  setTransform(terms: object): void;
  getBytesLoaded(): number;
  getBytesTotal(): number;
  onSoundComplete?(...args: Value[]): Value;
  onLoad?(...args: Value[]): Value;
}

export interface SoundClass extends BuiltInClass {
  new (target?: Target): Sound;
}

export interface SharedObject extends FlashObject {
  readonly data: Value;
  flush(bytes?: number): boolean | string;
  clear(): void;
  getSize(): number;
  onStatus?(...args: Value[]): Value;
}

export interface SharedObjectClass extends BuiltInClass {
  getLocal(name: string, path?: string): SharedObject;
}

export interface XMLNode extends FlashObject {
  nodeName: string | null;
  nodeValue: string | null;
  readonly nodeType: number;
  readonly attributes: Attributes;
  readonly childNodes: XMLNode[];
  readonly firstChild: XMLNode | null;
  readonly lastChild: XMLNode | null;
  readonly nextSibling: XMLNode | null;
  readonly previousSibling: XMLNode | null;
  readonly parentNode: XMLNode | null;
  readonly localName?: string | null;
  readonly prefix?: string | null;
  readonly namespaceURI?: string | null;
  appendChild(child: XMLNode): void;
  insertBefore(child: XMLNode, before: XMLNode): void;
  removeNode(): void;
  cloneNode(isDeep: boolean): XMLNode;
  hasChildNodes(): boolean;
}

export interface Attributes {
  [name: string]: string;
}

export interface XMLNodeClass extends BuiltInClass {
  new (type: number, nameOrText: string): XMLNode;
}

/** What can be loaded and sent. */
export interface Loadable extends FlashObject {
  loaded?: boolean;
  contentType: string;
  load(url: string): boolean;
  send(url: string, window?: string, method?: string): boolean;
  sendAndLoad(url: string, target: object, method?: string): boolean;
  addRequestHeader(...headers: unknown[]): void;
  getBytesLoaded(): number | undefined;
  getBytesTotal(): number | undefined;
  onLoad?(...args: Value[]): Value;
  onData?(...args: Value[]): Value;
}

export interface XML extends XMLNode, Loadable {
  ignoreWhite: boolean;
  status: number;
  xmlDecl?: string;
  docTypeDecl?: string;
  idMap?: Value;
  parseXML(text: string): void;
  createElement(name: string): XMLNode;
  createTextNode(text: string): XMLNode;
}

export interface XMLClass extends BuiltInClass {
  new (text?: string): XML;
}

export interface LoadVars extends Loadable {
  [name: string]: Value;
  decode(query: string): void;
}

export interface LoadVarsClass extends BuiltInClass {
  new (): LoadVars;
}
