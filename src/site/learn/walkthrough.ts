import page from '../../../docs/walkthrough/index.html?raw';
import main from '../../../docs/walkthrough/main.ts?raw';
import movie from '../../../docs/walkthrough/movie.ts?raw';
import original from '../../../docs/walkthrough/original.as';
import scripts from '../../../docs/walkthrough/scripts.ts?raw';
import symbols from '../../../docs/walkthrough/symbols.ts?raw';
import tsconfig from '../../../docs/walkthrough/tsconfig.json?raw';
import webpackConfig from '../../../docs/walkthrough/webpack.config.js?raw';
import manifest from '../../../package.json';
import { element } from '../../runtime/player/dom';
import { card, codeBlock, column, paragraph } from './parts';

interface Part {
  readonly title: string;
  readonly prose: readonly string[];
  readonly download?: string;
  /** By the name to save them under. */
  readonly files?: Readonly<Record<string, string>>;
}

const { version, devDependencies: tools } = manifest;

/** The build packs the library into the site under this name. */
const PACKAGE = `nine-stones-${version}.tgz`;

const SET_UP = `npm init -y
npm install ./${PACKAGE}
npm install -D typescript@${tools.typescript} ts-loader@${tools['ts-loader']}
npm install -D webpack@${tools.webpack} webpack-cli@${tools['webpack-cli']}`;

const PARTS: readonly Part[] = [
  {
    title: 'Take stock of the original',
    prose: [
      'Our example is a tiny game: pop three bubbles. For your own, open the .fla in Animate, or the .swf in a decompiler such as JPEXS. Note the stage’s size and frame rate, the SWF version, every symbol’s timeline, and every script with the place where it sits.',
      'If the scripts are ActionScript 3, stop here: import the movie or, if it barely uses timelines, write plain EaselJS as in lesson 10.',
    ],
    files: { 'The original’s scripts': original },
  },
  {
    title: 'Start a project',
    prose: [
      'You need Node.js 20.19 or later. Make an empty folder called `bubbles`, and download the runtime’s package into it. Run these commands there, and save each file on this page there too.',
    ],
    download: PACKAGE,
    files: { Commands: SET_UP, 'webpack.config.js': webpackConfig, 'tsconfig.json': tsconfig },
  },
  {
    title: 'Copy the library as data',
    prose: [
      'Write each symbol as it stands in the timeline panel: layers from the top, keyframes from frame 1. A keyframe draws art, places other symbols, or is blank. Scripts are only named here.',
      'Art is shapes and text. For outlines from a drawing program, `path()` reads SVG path data.',
    ],
    files: { 'symbols.ts': symbols },
  },
  {
    title: 'Translate the scripts, line for line',
    prose: [
      'Keep the frame numbers, the depths and the order of the lines: the runtime follows Flash in all three. What is left to you is the language. Say whose each variable is, spell each name one way, and guard whatever may be missing. The look-up table has the rest.',
    ],
    files: { 'scripts.ts': scripts },
  },
  {
    title: 'Put it on a page',
    prose: [
      '`Movie` plays the timelines. `Player` draws them in an element, and sees to scaling, touch and sound. Run the command below, open `index.html`, and pop the bubbles.',
      'For a movie of SWF 7 or later, pass `{ swfVersion: 7 }` to `new Movie`, so that instance names mind their case. For sounds, pass `{ sounds: { pop: "pop.mp3" } }` to `new Player`, and call `clip.movie.startSound("pop")`.',
    ],
    files: { 'movie.ts': movie, 'main.ts': main, 'index.html': page, Commands: 'npx webpack' },
  },
  {
    title: 'Check it against the original',
    prose: [
      'Play the old .swf in Ruffle beside your port, give both the same clicks, and look for the first difference, as the lessons do. A `Movie` has no clock, so a test can do the same: call `movie.pointer.click([80, 100])` and `movie.tick()`, then read `movie.root.vars`.',
      'Bitmaps, masks, shape tweens, filters, text fields and keys come from `nine-stones/features`. There is no video: if your game leans on it, plan for that first.',
    ],
  },
];

function downloadLink(file: string): HTMLElement {
  const attributes = { href: file, download: file, class: 'button primary' };
  return element('p', {}, element('a', attributes, `Download ${file}`));
}

/** From an empty folder to a movie that plays. */
export function walkthroughView(heading: HTMLElement): HTMLElement[] {
  const parts = PARTS.flatMap(({ title, prose, download, files = {} }, index) => [
    element('h2', {}, `${index + 1}. ${title}`),
    ...prose.map((text) => paragraph(text)),
    ...(download ? [downloadLink(download)] : []),
    ...Object.entries(files).map(([name, code]) =>
      column({ title: name, tone: code === original ? 'flash' : 'yours' }, codeBlock(code)),
    ),
  ]);
  const sheet = card(heading, ...parts);
  sheet.classList.add('walkthrough');
  return [sheet];
}
