import * as api from '../api';
import { type ScriptObject, defineClass, running, perMovie, NULL } from '../language';
import { getDefinitionByName } from '../utils/definitions';

const current = perMovie(() => new ApplicationDomain());

/** All the SWFs of a movie share one, in which a name keeps the first class that has had it. */
export class ApplicationDomain {
  static {
    defineClass(this, api.ApplicationDomain);
  }

  readonly parentDomain: ApplicationDomain;

  constructor(parentDomain: ApplicationDomain | null = null) {
    this.parentDomain = parentDomain ?? NULL;
  }

  static get currentDomain(): ApplicationDomain {
    return current();
  }

  getDefinition(name: string): ScriptObject {
    return getDefinitionByName(name) as unknown;
  }

  hasDefinition(name: string): boolean {
    return name !== null && running.definition(name) !== undefined;
  }
}

export class SecurityDomain {
  static {
    defineClass(this, api.SecurityDomain);
  }

  static readonly currentDomain: SecurityDomain = new SecurityDomain();
}

export class LoaderContext {
  static {
    defineClass(this, api.LoaderContext);
  }

  allowCodeImport: boolean = true;

  constructor(
    public checkPolicyFile: boolean = false,
    public applicationDomain: ApplicationDomain | null = null,
    public securityDomain: SecurityDomain | null = null,
  ) {}
}
