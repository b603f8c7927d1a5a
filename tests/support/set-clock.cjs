// Preloaded into a server under test. The server reads all time from Date.now().
let now = Number(process.env.TEST_CLOCK);
Date.now = () => now;

process.on('message', (instant) => {
  now = instant;
  process.send('set');
});
process.on('disconnect', () => process.exit());
process.channel.unref();
