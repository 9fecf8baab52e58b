// A webpack loader that leaves classes out of a CreateJS library, which no bundler can: each is a
// section under a heading such as `// Sprite.js`. The library that projects get keeps them all.
const list = (names) => names.split(' ');

/** What a page can do without, by the option `for` and the library's file. */
const UNUSED = {
  site: {
    'easeljs.js': list('StageGL'),
    // EaselJS has brought the first six. Every browser that the site supports has Web Audio.
    'soundjs.js': list(
      'extend promote deprecate indexOf Event EventDispatcher TagRequest MediaTagRequest HTMLAudioTagPool HTMLAudioSoundInstance HTMLAudioPlugin',
    ),
  },
  game: {
    'easeljs.js': list(
      'Ticker VideoBuffer ButtonHelper Shadow SpriteSheet Bitmap Sprite BitmapText MovieClip SpriteSheetUtils SpriteSheetBuilder DOMElement Filter BitmapCache BlurFilter AlphaMapFilter AlphaMaskFilter ColorFilter ColorMatrix ColorMatrixFilter Touch',
    ),
    'tweenjs.js': list('Ticker Timeline MotionGuidePlugin'),
  },
};

// A cache asks whether its stage is one.
const NO_STAGE_GL = `createjs.StageGL = function () { throw new Error('This site has no StageGL'); };\n`;

module.exports = function trimCreateJs(source) {
  const file = /\w+\.js$/.exec(this.resourcePath)[0];
  return (UNUSED[this.getOptions().for][file] ?? []).reduce((rest, name) => {
    const section = new RegExp(`^// ${name}\\.js$[^]*?(?=^// \\w+\\.js$|(?![^]))`, 'm');
    if (!section.test(rest)) throw new Error(`${file} has changed: its ${name} was not found`);
    return rest.replace(section, name === 'StageGL' ? NO_STAGE_GL : '');
  }, source);
};
