/** A piece of ActionScript, and its equivalents. One that is left out has none. */
export interface Entry {
  readonly flash: string;
  readonly runtime?: string;
  readonly stock?: string;
  readonly note?: string;
  /** The id of the lesson that teaches it. */
  readonly lesson?: string;
}

export type Topics = Readonly<Record<string, readonly Entry[]>>;
