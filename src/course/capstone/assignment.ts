// Every page that hands in or marks has this file, so the rest of the capstone is fetched later.
import type { Assignment } from '../marking/assignment';
import { readAnswer } from './answer';
import { PARTS } from './parts';

export const CAPSTONE: Assignment = {
  id: 'capstone',
  title: 'Capstone: mend a port, and add to it',
  chapter: 'capstone',
  parts: PARTS,
  readable(answer) {
    // The work is in the scripts, and the rest is mostly art.
    const rank = (path: string): number => (path.endsWith('.scripts.ts') ? 0 : 1);
    const files = [...readAnswer(answer)].sort(([a], [b]) => rank(a) - rank(b));
    return files.map(([path, text]) => `// ${path}\n${text}`).join('\n');
  },
  async startMarking() {
    const { judge, original } = await import(/* webpackChunkName: "capstone-judge" */ './judge');
    await original();
    return async (answer) => (await judge(answer)).marks;
  },
};
