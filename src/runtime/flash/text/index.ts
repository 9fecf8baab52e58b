export * from './constants';
export { Font } from './font';
export { StaticText } from './static-text';
export { StyleSheet } from './style-sheet';
export { TextField, TextLineMetrics } from './text-field';
export { TextFormat } from './text-format';
