import type { Page } from 'playwright-core';
import { filesOf, swfOf } from '../workshop/conform/actionscript';
import type { Plan, Trace } from '../workshop/conform/plan';
import type { Runner } from '../site/pages/conform-runner';
import { encodedFiles } from './port-runner';

/** Publishes plans, and plays them in a browser page that shows conform-runner.html. */
export async function playInPage(page: Page, plans: readonly Plan[]): Promise<Trace[]> {
  const jobs = plans.map((plan) => ({
    swf: Buffer.from(swfOf(plan)).toString('base64'),
    files: encodedFiles(filesOf(plan)),
    inputs: plan.inputs,
  }));
  const traces = await page.evaluate((all) => (window as unknown as Runner).playAll(all), jobs);
  return JSON.parse(traces) as Trace[];
}
