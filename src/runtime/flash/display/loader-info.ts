import type { Stage } from '../../symbols/symbol';
import * as api from '../api';
import { HOME } from '../engine/requests';
import { EventDispatcher } from '../events/event-dispatcher';
import {
  type ScriptObject,
  type int,
  type uint,
  defineClass,
  numbered,
  set,
  NULL,
  Error as ScriptError,
} from '../language';
import { ApplicationDomain } from '../system/application-domain';
import type { DisplayObject } from './display-object';
import type { Loader } from './loader';

export const FACTS = Symbol('facts');

/** What is known of a load. */
export interface Facts {
  loader?: Loader;
  content?: DisplayObject;
  url?: string;
  size: number;
  contentType?: string;
  stage?: Pick<Stage, 'width' | 'height'> & Partial<Stage>;
  parameters: [name: string, text: string][];
}

export const MOVIE_URL = `${HOME}movie.swf`;
export const SWF_TYPE = 'application/x-shockwave-flash';

export class LoaderInfo extends EventDispatcher {
  static {
    defineClass(this, api.LoaderInfo);
  }

  /** @internal */
  [FACTS]: Facts = { size: 0, parameters: [] };
  readonly sharedEvents: EventDispatcher = new EventDispatcher();
  /** @gap hears nothing: an error that no script catches goes to the page */
  readonly uncaughtErrorEvents: EventDispatcher = new EventDispatcher();
  readonly sameDomain: boolean = true;
  readonly childAllowsParent: boolean = true;
  readonly parentAllowsChild: boolean = true;

  get loader(): Loader {
    return this[FACTS].loader ?? NULL;
  }

  get content(): DisplayObject {
    return this[FACTS].content ?? NULL;
  }

  get url(): string {
    return this[FACTS].url ?? NULL;
  }

  get loaderURL(): string {
    return MOVIE_URL;
  }

  get bytesLoaded(): uint {
    return this[FACTS].size;
  }

  get bytesTotal(): uint {
    return this[FACTS].size;
  }

  get contentType(): string {
    return this[FACTS].contentType ?? NULL;
  }

  /** The FlashVars of the first movie, or the query in the address of another. */
  get parameters(): ScriptObject {
    const parameters = {};
    for (const [name, text] of this[FACTS].parameters) set(parameters, name, text);
    return parameters;
  }

  get applicationDomain(): ApplicationDomain {
    return ApplicationDomain.currentDomain;
  }

  get width(): int {
    return Math.trunc(this.#stage.width);
  }

  get height(): int {
    return Math.trunc(this.#stage.height);
  }

  get frameRate(): number {
    return this.#stage.frameRate ?? 0;
  }

  get swfVersion(): uint {
    return this.#stage.swfVersion ?? 0;
  }

  get actionScriptVersion(): uint {
    return 3;
  }

  get #stage(): NonNullable<Facts['stage']> {
    const { stage } = this[FACTS];
    if (stage) return stage;
    throw numbered(
      ScriptError,
      2099,
      'The loading object is not sufficiently loaded to provide this information.',
    );
  }
}
