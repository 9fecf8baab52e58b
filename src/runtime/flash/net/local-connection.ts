import { loader } from '../../features/loading/loader';
import * as api from '../api';
import { runningEngine } from '../engine/engine';
import { dispatch } from '../events/dispatch';
import { EventDispatcher } from '../events/event-dispatcher';
import { StatusEvent } from '../events/status-events';
import {
  type Value,
  type ScriptObject,
  defineClass,
  numbered,
  required,
  perMovie,
  NULL,
  invoke,
  ArgumentError,
} from '../language';

const receivers = perMovie(() => new Map<string, LocalConnection>());

/** Calls go between the SWFs of one movie, and reach no other movie. */
export class LocalConnection extends EventDispatcher {
  static {
    defineClass(this, api.LocalConnection);
  }

  static readonly isSupported: boolean = true;
  readonly domain: string = 'localhost';
  client: ScriptObject = this;
  #name: string | undefined;

  constructor() {
    super();
  }

  connect(connectionName: string): void {
    const name = required(connectionName, 'connectionName').toLowerCase();
    if (this.#name !== undefined || receivers().has(name))
      throw numbered(
        ArgumentError,
        2082,
        'Connect failed because the object is already connected.',
      );
    receivers().set((this.#name = name), this);
  }

  close(): void {
    if (this.#name === undefined)
      throw numbered(ArgumentError, 2083, 'Close failed because the object is not connected.');
    receivers().delete(this.#name);
    this.#name = undefined;
  }

  send(connectionName: string, methodName: string, ...args: Value[]): void {
    const name = required(connectionName, 'connectionName').toLowerCase();
    const engine = runningEngine();
    const deliver = (): void => {
      const receiver = receivers().get(name);
      dispatch(
        this,
        new StatusEvent(StatusEvent.STATUS, false, false, NULL, receiver ? 'status' : 'error'),
      );
      if (receiver) invoke(receiver.client, methodName, ...(args as unknown[]));
    };
    engine.movie.use(loader).afterNextFrame(() => engine.run(deliver));
  }

  /** All the SWFs of a movie are of one domain already. */
  allowDomain(..._domains: Value[]): void {}

  allowInsecureDomain(..._domains: Value[]): void {}
}
