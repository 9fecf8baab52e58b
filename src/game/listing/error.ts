export class ListingError extends Error {
  override name = 'ListingError';

  constructor(
    message: string,
    /** Where the script does not compile, if that is the fault. */
    readonly place?: { readonly line: number; readonly column: number },
  ) {
    super(message);
  }
}
