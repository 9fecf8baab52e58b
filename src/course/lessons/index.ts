import { as3 } from './as3';
import { browser } from './browser';
import { buttons } from './buttons';
import { chain } from './chain';
import { children } from './children';
import { construction } from './construction';
import { depths } from './depths';
import { division } from './division';
import { frames } from './frames';
import { keyframes } from './keyframes';
import type { Lesson } from './lesson';
import { listener } from './listener';
import { masks } from './masks';
import { nested } from './nested';
import { queue } from './queue';
import { scope } from './scope';
import { silence } from './silence';
import { sums } from './sums';
import { tints } from './tints';

export const FIRST_CLASS: readonly Lesson[] = [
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

export const SECOND_CLASS: readonly Lesson[] = [sums, chain, masks, tints];

/** It comes after the capstone. */
export const THIRD_CLASS: readonly Lesson[] = [division, listener, construction];

/** In the order in which they are taught. */
export const LESSONS: readonly Lesson[] = [...FIRST_CLASS, ...SECOND_CLASS, ...THIRD_CLASS];
