/** The steps that get a mark each, in order. */
export const PARTS = [
  { id: 'capstone-lantern', title: 'Capstone 1. The lantern' },
  { id: 'capstone-score', title: 'Capstone 2. The score' },
  { id: 'capstone-stones', title: 'Capstone 3. The stones' },
  { id: 'capstone-hurry', title: 'Capstone 4. The feature' },
];
