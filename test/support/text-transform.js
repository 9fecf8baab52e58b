// Lets tests import ActionScript files as text, as webpack does.
module.exports = { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }) };
