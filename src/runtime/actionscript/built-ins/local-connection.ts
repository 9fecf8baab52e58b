/**
 * `LocalConnection`, between the objects of one movie. Which names Flash refuses, and when a message
 * arrives, were found out by Ruffle's contributors.
 */
import type { Plugin } from '../../timeline/feature';
import { notify, runScript } from '../functions';
import type { Realm } from '../realm';
import type { ScriptObject } from '../value';
import { type BuiltIn, adopt, defineBuiltInClass } from './define';
import { markGap } from './gaps';
import { restore, store } from './stored-data';

const DOMAIN = 'localhost';
const OWN_METHODS = ['send', 'connect', 'close', 'domain', 'allowDomain', 'allowInsecureDomain'];

interface Message {
  readonly sender: ScriptObject;
  /** Undefined if nobody was listening when it was sent, which dooms it. */
  readonly address: string | undefined;
  readonly method: string;
  readonly args: unknown[];
}

function isName(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

/** A name lies within the movie's domain, unless it gives another or starts with `_`. */
function addressOf(name: string): string {
  return (/^_|:/.test(name) ? name : `${DOMAIN}:${name}`).toLowerCase();
}

class Exchange implements Plugin {
  private readonly receivers = new Map<string | undefined, ScriptObject>();
  private readonly addresses = new WeakMap<ScriptObject, string>();
  private readonly waiting: Message[] = [];

  constructor(private readonly realm: Realm) {}

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  connect(receiver: ScriptObject, address: string): boolean {
    if (this.addresses.has(receiver) || this.receivers.has(address)) return false;
    this.addresses.set(receiver, address);
    this.receivers.set(address, receiver);
    return true;
  }

  close(receiver: ScriptObject): void {
    this.receivers.delete(this.addresses.get(receiver));
    this.addresses.delete(receiver);
  }

  send(message: Message): void {
    const isHeard = this.receivers.has(message.address);
    this.waiting.push(isHeard ? message : { ...message, address: undefined });
  }

  advanced(): void {
    const { realm } = this;
    const run = (name: string, work: () => unknown): void =>
      realm.movie.queue.runNow(realm.movie.functionEntry(() => void runScript(realm, name, work)));
    for (const { sender, address, method, args } of this.waiting.splice(0)) {
      const receiver = this.receivers.get(address);
      const level = receiver ? 'status' : 'error';
      run('LocalConnection.onStatus', () => notify(sender, 'onStatus', [adopt({ level })]));
      run(`LocalConnection.${method}`, () => notify(receiver, method, args));
    }
  }
}

export const localConnectionClass: BuiltIn = (realm) => {
  const exchange = realm.movie.use({ start: () => new Exchange(realm) });
  defineBuiltInClass('LocalConnection', {
    members: {
      connect(name: unknown) {
        return isName(name) && !name.includes(':') && exchange.connect(this, addressOf(name));
      },
      send(name: unknown, method: unknown, ...args: unknown[]) {
        if (!isName(name) || !isName(method) || OWN_METHODS.includes(method)) return false;
        const [address, copies] = [addressOf(name), args.map((arg) => restore(store(arg)))];
        exchange.send({ sender: this, address, method, args: copies });
        return true;
      },
      close() {
        exchange.close(this);
      },
      domain: () => DOMAIN,
    },
  });
  markGap('otherMovies', realm.global, 'LocalConnection');
};
