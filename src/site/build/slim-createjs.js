// A webpack loader. CreateJS 1.0 is one file that cannot be tree-shaken, but a banner still marks
// each source file in it. The play page leaves out the ones that the player never calls.
const UNUSED =
  /^(Bitmap\w*|ButtonHelper|DOMElement|\w*Filter|ColorMatrix|MotionGuidePlugin|MovieClip|Sprite\w*|StageGL|Timeline|Touch|VideoBuffer)$/;
const BANNER = /^\/\/#+\r?\n\/\/ (\w+)\.js/m;

module.exports = function slimCreateJs(source) {
  return source
    .split(/^(?=\/\/#+\r?\n\/\/ \w+\.js)/m)
    .filter((part) => !UNUSED.test(BANNER.exec(part)?.[1] ?? ''))
    .join('');
};
