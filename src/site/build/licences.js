// Run by webpack: writes licences.txt, with the licence of every package in a bundle.
const { readFileSync } = require('node:fs');
const path = require('node:path');
const LicensePlugin = require('webpack-license-plugin');

const ROOT = path.join(__dirname, '../../..');
const SEPARATOR = `\n\n${'='.repeat(72)}\n\n`;

/** `copied` names packages that are shipped as files, which webpack does not see as modules. */
function licencesPlugin(copied = []) {
  const ours = `nine-stones\n\n${readFileSync(path.join(ROOT, 'LICENSE'), 'utf8').trim()}`;
  const entry = ({ name, version, license, licenseText }) =>
    `${name} ${version}, ${license}\n\n${licenseText?.trim() ?? ''}`;
  return new LicensePlugin({
    outputFilename: 'licences.json',
    excludedPackageTest: (name) => name === 'nine-stones',
    includePackages: () => copied.map((name) => path.join(ROOT, 'node_modules', name)),
    additionalFiles: {
      'licences.txt': (packages) => `${[ours, ...packages.map(entry)].join(SEPARATOR)}\n`,
    },
  });
}

/** The entries of a licences.txt whose package name matches. */
function pickLicences(text, names) {
  return text
    .split(SEPARATOR)
    .filter((entry) => names.test(entry.split(/\s/, 1)[0]))
    .join(SEPARATOR);
}

module.exports = { licencesPlugin, pickLicences };
