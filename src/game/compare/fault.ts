/** Whether a script brought Ruffle itself down. Its window is then of no further use. */
export function isCrash({ name }: Error): boolean {
  // By name, because the error comes from Ruffle's own window.
  return ['RuntimeError', 'RangeError', 'InternalError'].includes(name);
}

/** Why a run in Ruffle ended early, for the author of the listing. */
export function describeFault(error: Error): string {
  if (!isCrash(error)) return error.message;
  return 'The script used up Ruffle’s memory or stack: does something grow without end?';
}
