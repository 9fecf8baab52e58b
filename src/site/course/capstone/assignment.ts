// Every page that hands in or marks has this file, so the rest of the capstone is fetched later.
import type { Assignment } from '../marking/assignment';

export const CAPSTONE: Assignment = {
  id: 'capstone',
  title: 'Capstone: mend a port, and add to it',
  chapter: 'capstone',
  parts: [
    { id: 'capstone-lantern', title: 'Capstone 1. The lantern' },
    { id: 'capstone-score', title: 'Capstone 2. The score' },
    { id: 'capstone-stones', title: 'Capstone 3. The stones' },
    { id: 'capstone-hurry', title: 'Capstone 4. The feature' },
  ],
  async startMarking() {
    const { judge, original } = await import(/* webpackChunkName: "capstone-judge" */ './judge');
    await original();
    return async (answer) => (await judge(answer)).marks;
  },
};
