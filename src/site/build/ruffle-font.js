// Ruffle draws `_sans`, `_serif` and `_typewriter` in a font of its own, and no setting stops that
// while it uses the browser's for the rest. Without the font it asks the browser for these too.

/** The first bytes of that font, which is deflated. */
const FONT_START = Buffer.from('b4bd077c5bd51937', 'hex');
const DEFLATED_NOTHING = [0x03, 0x00];

/** One of Ruffle's files, as the site carries it. Its code is unchanged. */
function withoutOwnFont(content, file) {
  if (!file.endsWith('.wasm')) return content;
  const at = content.indexOf(FONT_START);
  if (at < 0) throw new Error(`${file} does not hold the font that Ruffle 0.6.0 has`);
  const copy = Buffer.from(content);
  copy.set(DEFLATED_NOTHING, at);
  return copy;
}

module.exports = { withoutOwnFont };
