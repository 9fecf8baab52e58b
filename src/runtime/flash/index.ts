// ActionScript 3's classes and functions, under their own names. See docs/library.md.

export * from './geom';
export * from './language/exports';
