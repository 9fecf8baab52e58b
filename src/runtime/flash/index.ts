// ActionScript 3's classes and functions, under their own names. See docs/library.md.

export * from './accessibility';
export * from './display';
export * from './errors';
export * from './events';
export * from './external';
export * from './filters';
export * from './geom';
export * from './language/exports';
export * from './media';
export * from './net';
export * from './system';
export * from './text';
export * from './top-level';
export * from './ui';
export * from './utils';
export * from './xml';
export { type FlashMovie, flashMovie } from './movie';
export { textFields } from './text/text-field';
