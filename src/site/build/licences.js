// Writes licences.txt, with the licence of every package in a bundle.
const { readFileSync, readdirSync } = require('node:fs');
const path = require('node:path');
const LicensePlugin = require('webpack-license-plugin');

const ROOT = path.join(__dirname, '../../..');
const SEPARATOR = `\n\n${'='.repeat(72)}\n\n`;

function licencesText(packages) {
  const ours = `nine-stones\n\n${readFileSync(path.join(ROOT, 'LICENSE'), 'utf8').trim()}`;
  const entry = ({ name, version, license, licenseText }) =>
    `${name} ${version}, ${license}\n\n${licenseText?.trim() ?? ''}`;
  return `${[ours, ...packages.map(entry)].join(SEPARATOR)}\n`;
}

/** The text for these installed packages, where no bundle tells which are used. */
function licencesOf(names) {
  const describe = (name) => {
    const folder = path.join(ROOT, 'node_modules', name);
    const read = (file) => readFileSync(path.join(folder, file), 'utf8');
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return { ...JSON.parse(read('package.json')), licenseText: read(licence) };
  };
  return licencesText(names.map(describe));
}

/** `copied` names packages that are shipped as files, which webpack does not see as modules. */
function licencesPlugin(copied = []) {
  return new LicensePlugin({
    outputFilename: 'licences.json',
    excludedPackageTest: (name) => name === 'nine-stones',
    includePackages: () => copied.map((name) => path.join(ROOT, 'node_modules', name)),
    additionalFiles: { 'licences.txt': licencesText },
  });
}

/** The entries of a licences.txt whose package name matches. */
function pickLicences(text, names) {
  return text
    .split(SEPARATOR)
    .filter((entry) => names.test(entry.split(/\s/, 1)[0]))
    .join(SEPARATOR);
}

module.exports = { licencesOf, licencesPlugin, pickLicences };
