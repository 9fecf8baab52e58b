export type Exports = Readonly<Record<string, unknown>>;

/** Runs a text as a JavaScript module. In a stack trace its address starts with `blob:`. */
export async function importText(code: string): Promise<Exports> {
  const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  try {
    return (await import(/* webpackIgnore: true */ address)) as Exports;
  } finally {
    URL.revokeObjectURL(address);
  }
}
