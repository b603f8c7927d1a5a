import { fork } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../bootstrap/workspace.mjs';

/**
 * Starts a demo on a free port. It ends with this process.
 * @returns {Promise<string>} its address
 */
export function startDemo() {
  const demo = fork(join(root, 'server/bin/drawsheet.js'), ['demo'], {
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  process.on('exit', () => demo.kill());
  demo.stdout?.pipe(process.stdout);
  return new Promise((resolve, reject) => {
    demo.stdout?.on('data', (text) => {
      const address = /running at (\S+)/.exec(String(text))?.[1];
      if (address) resolve(address);
    });
    demo.on('exit', () => reject(new Error('The demo stopped.')));
  });
}
