import { RuffleFrame } from '../../compare/ruffle/frame';

// An empty page in which `nine-stones conform`, and tests, drive Ruffle from outside the browser.
Object.assign(window, { RuffleFrame });
