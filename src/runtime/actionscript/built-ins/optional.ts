/**
 * The built-ins that a page carries only if its movie lists them in `builtIns`, each by its name among
 * the package's exports, with what it puts on `_global`.
 */
export const OPTIONAL_GLOBALS = {
  flashPackage: ['flash'],
  // It goes into `flash`, and so comes after it.
  bitmapDataClass: [],
  sharedObjectClass: ['SharedObject'],
  soundClass: ['Sound'],
  systemObjects: ['System', 'Accessibility', 'PrintJob', 'ContextMenu', 'ContextMenuItem'],
  xmlClasses: ['XML', 'XMLNode'],
} as const;

export type OptionalBuiltIn = keyof typeof OPTIONAL_GLOBALS;
