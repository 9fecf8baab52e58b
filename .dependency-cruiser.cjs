/** Each folder, and the other folders that it may import. Imports point one way. */
const mayImport = {
  'src/rules': [],
  'src/timeline': [],
  'src/text': [],
  assets: [],
  'src/solver': ['src/rules'],
  'src/player': ['src/timeline'],
  'src/swf': ['src/timeline', 'src/text'],
  symbols: ['src/timeline', 'src/rules'],
  stage: ['symbols', 'assets', 'src/session', 'src/player', 'src/timeline', 'src/rules'],
  'src/inspector': ['src/player', 'src/timeline'],
  'src/conform': ['src/compare', 'src/swf', 'src/timeline', 'src/rules'],
  'src/editor': [],
  'src/lessons': [
    'stage',
    'symbols',
    'assets',
    'src/compare',
    'src/editor',
    'src/player',
    'src/session',
    'src/swf',
    'src/timeline',
  ],
  'src/session': ['src/rules'],
  'src/compare': [
    'stage',
    'symbols',
    'assets',
    'src/player',
    'src/swf',
    'src/text',
    'src/timeline',
    'src/rules',
  ],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `imports-of-${folder.replace('src/', '')}`,
      severity: 'error',
      from: { path: `^${folder}/` },
      to: {
        path: '^(src|symbols|stage|assets)/',
        pathNot: `^(${[folder, ...allowed].join('|')})/`,
      },
    })),
    {
      name: 'no-cycles-at-run-time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
