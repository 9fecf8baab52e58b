// A webpack loader for EaselJS. No page draws with its WebGL stage, which is a tenth of the game's
// download. The library keeps it.
const STAGE_GL = /^\/\/ StageGL\.js$[^]*?(?=^\/\/ Bitmap\.js$)/m;

// A cache asks whether its stage is one.
const REFUSAL = `createjs.StageGL = function () { throw new Error('This site has no StageGL'); };\n`;

module.exports = function withoutWebGl(source) {
  if (!STAGE_GL.test(source)) throw new Error('EaselJS has changed: its StageGL was not found');
  return source.replace(STAGE_GL, REFUSAL);
};
