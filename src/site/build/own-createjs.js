// CreateJS 1.0 is not made of modules: each library fills in a global `createjs`, and looks for a
// page as it loads. This makes a library a module that fills in the runtime's own object instead.
// Webpack runs it as a loader, and the library's build and jest call it.
const path = require('node:path');

const OWN_CREATEJS = path.join(__dirname, '../../runtime/symbols/createjs.ts');

function ownCreateJs(source) {
  return `import { createjs } from ${JSON.stringify(OWN_CREATEJS)};
(function (createjs, window, document) {${source}
}).call({}, createjs, globalThis, globalThis.document ?? { createElement: () => ({}) });`;
}

module.exports = ownCreateJs;
module.exports.CREATEJS_FILES = /[\\/]lib[\\/](easel|tween|sound)js\.js$/;
