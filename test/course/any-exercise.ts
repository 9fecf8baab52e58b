import type { Page } from 'playwright-core';
import { lessonFile } from '../support/lessons';

// This lesson starts no Ruffle, and its exercise works like any other.
export const LESSON = 'learn.html#as3';
export const KEY = 'nine-stones:lesson:as3';
export const SOLUTION = lessonFile('as3', 'solution.js');

export const script = (body: string) => `export function mainFrame1() {\n${body}\n}`;
export const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);
export const passedTabs = (page: Page) => page.locator('.tabs .passed').allTextContents();
