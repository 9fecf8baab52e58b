/** Each folder, and the other folders that it may import. Imports point one way. */
const mayImport = {
  'src/runtime/symbols': [],
  'src/runtime/timeline': ['src/runtime/symbols'],
  'src/runtime/player': ['src/runtime/(symbols|timeline)'],
  'src/runtime/features': ['src/runtime/(symbols|timeline|player)'],
  'src/runtime': [],
  'src/rules': [],
  assets: [],
  symbols: ['src/runtime', 'src/rules'],
  'src/swf': ['src/runtime'],
  'src/translator': ['src/swf', 'src/runtime'],
  // Of the rules it knows only the dice, which belong to no one game.
  'src/workshop': ['src/(translator|swf|runtime)', 'src/rules/dice.ts'],
  stage: ['symbols', 'assets', 'src/runtime', 'src/rules'],
  'src/game': ['stage', 'symbols', 'assets', 'src/(workshop|translator|swf|runtime|rules)'],
  'src/course': ['stage', 'symbols', 'assets', 'src/(game|workshop|translator|swf|runtime|rules)'],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `imports-of-${folder.replace('src/', '')}`,
      severity: 'error',
      from: { path: `^${folder}/` },
      to: {
        path: '^(src|symbols|stage|assets)/',
        pathNot: `^(${[folder, ...allowed].join('|')})(/|$)`,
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
