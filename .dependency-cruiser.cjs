const foundations = ['rules', 'contracts', 'api-client', 'shared-ui'];

/** The workspace packages that each one may import. `tests` may import anything. */
const mayImport = {
  rules: [],
  contracts: ['rules'],
  'api-client': [],
  'shared-ui': [],
  shell: foundations,
  'player-app': foundations,
  'league-cfl': [...foundations, 'player-app'],
  'league-kfl': [...foundations, 'player-app'],
  'admin-app': foundations,
  server: ['rules', 'contracts'],
  tooling: [],
};

const packages = [...Object.keys(mayImport), 'tests'];
const browserSource = '^(shell|player-app|league-cfl|league-kfl|admin-app)/src/';
const testCode = '(\\.test\\.tsx?$|/testing/)';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('resolvable', {}, { couldNotResolve: true, pathNot: '/dist/' }),
    ...Object.entries(mayImport).map(([name, allowed]) =>
      forbid(
        `${name}-imports`,
        { path: `^${name}/`, pathNot: '/rspack\\.config\\.mjs$' },
        { path: `^(${packages.join('|')})/`, pathNot: `^(${[name, ...allowed].join('|')})/` },
      ),
    ),
    forbid('rules-stand-alone', { path: '^rules/', pathNot: testCode }, { pathNot: '^rules/' }),
    forbid('antd-in-admin-only', { pathNot: '^admin-app/' }, { path: '/(antd|@ant-design)/' }),
    forbid(
      'no-schemas-in-browsers',
      { path: browserSource, pathNot: testCode },
      { path: '(/zod/|^contracts/src/schemas\\.ts)', dependencyTypesNot: ['type-only'] },
    ),
    forbid('no-test-code-in-source', { path: '/src/', pathNot: testCode }, { path: testCode }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^([^/]+/(dist|test-results)|coverage|data)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
