import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { version } from '../../package.json';
import { dataCommands } from '../backups/commands';
import { importCommand } from '../imports/import-command';
import { adminCommand } from '../managers/admin-command';
import { verifyCommand } from '../receipts/verify-command';
import { Refusal } from '../refusal';
import { remoteCommand } from '../releases/remote-command';
import { demoCommand } from './demo';
import { serveCommand } from './serve';

const COMMANDS = [
  serveCommand,
  demoCommand,
  importCommand,
  verifyCommand,
  adminCommand,
  remoteCommand,
  ...dataCommands,
];

function explain(error: unknown): unknown {
  if (error instanceof Refusal) return error.message;
  const { code, port, address } = error as { code?: string; port?: number; address?: string };
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what is using it, or set PORT to another.`;
  if (code === 'ECONNREFUSED')
    return `No database answers at ${address ?? 'its address'}. Check DATABASE_URL.`;
  return error;
}

if (existsSync('.env')) process.loadEnvFile('.env');

const program = new Command('drawsheet')
  .description(
    "Head-to-head football pick'em leagues. Settings come from the environment and .env.",
  )
  .version(version)
  .showHelpAfterError();
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

program.parseAsync().catch((error: unknown) => {
  console.error(explain(error));
  process.exit(1);
});
