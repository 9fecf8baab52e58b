import { as3 } from './as3';
import { browser } from './browser';
import { buttons } from './buttons';
import { children } from './children';
import { depths } from './depths';
import { frames } from './frames';
import { keyframes } from './keyframes';
import type { Lesson } from './lesson';
import { nested } from './nested';
import { queue } from './queue';
import { scope } from './scope';
import { silence } from './silence';

/** In the order in which they are taught. */
export const LESSONS: readonly Lesson[] = [
  frames,
  keyframes,
  queue,
  children,
  nested,
  buttons,
  depths,
  scope,
  silence,
  as3,
  browser,
];
