// ActionScript 3's classes and functions, under their own names. See docs/library.md.

export * from './errors';
export * from './geom';
export * from './language/exports';
export * from './top-level';
export * from './utils';
export * from './xml';
