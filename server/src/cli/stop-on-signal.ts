export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  // Ctrl-C arrives twice under npm: from the terminal, and passed on.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      stopping ??= stop().then(() => process.exit(0));
    });
  }
}
