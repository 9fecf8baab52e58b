// With no times from an earlier run, jest starts the largest files first. These are small and slow,
// and one that starts last leaves the other workers idle.
const Sequencer = require('@jest/test-sequencer').default;

const SLOW = /[\\/](answers|compare|verify|mutants|download|generated|capstone|mark)\.exhaustive\./;

module.exports = class SlowFirst extends Sequencer {
  async sort(tests) {
    const isSlow = ({ path }) => SLOW.test(path);
    return (await super.sort(tests)).sort((a, b) => isSlow(b) - isSlow(a));
  }
};
