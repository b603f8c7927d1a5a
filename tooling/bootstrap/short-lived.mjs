/**
 * Flags for a Node process that runs tests. It ends too soon to repay the work that V8 does for a
 * long life: optimising whatever is warm, and keeping the heap small.
 */
export const SHORT_LIVED = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
  '--initial-old-space-size=512',
  '--single-threaded-gc',
  '--no-flush-bytecode',
  // Later versions have a cheaper optimiser for warm code, and no such flag.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=400000'] : []),
];
