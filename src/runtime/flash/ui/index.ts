export * from './context-menu';
export { Keyboard } from './keyboard';
export { Mouse, MouseCursor } from './mouse';
