import { BUNDLE_NAMES, REMOTE_NAMES } from '@drawsheet/contracts';
import type { BundleName, Item, RemoteName } from '@drawsheet/contracts';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { withServices } from '../cli/with-services';
import { listReleases } from './list-releases';
import { NEVER_SERVED, publish, rollBack } from './publish';
import type { Outcome } from './publish';

const remoteName = (): Argument => new Argument('<name>', 'the remote').choices(REMOTE_NAMES);

function releaseNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number from "drawsheet remote list".');
}

function report(name: RemoteName, { release, switched }: Outcome): void {
  console.log(`Release ${release} of ${name} is ${switched ? 'now' : 'already'} live.`);
}

function cellsOf(release: Item<'listReleases'>): string[] {
  const { id, bundle, version, kept_at, url, built_in, live_since, problems } = release;
  const state = live_since ? 'live' : 'kept';
  return [
    bundle,
    String(id),
    version,
    `${kept_at.slice(0, 16).replace('T', ' ')} UTC`,
    url ?? (built_in ? 'built in' : 'published'),
    [problems.length > 0 ? `${state}, unusable:` : state, ...problems].join(' '),
  ];
}

function inColumns(rows: string[][]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}

export const remoteCommand = new Command('remote').description(
  'release one remote on the running site, with no restart',
);

remoteCommand
  .command('publish')
  .description('check a build, keep it, and make it live')
  .addArgument(remoteName())
  .argument('<folder-or-url>', "the remote's dist folder, or the address at which it is served")
  .action(async (name: RemoteName, place: string) => {
    console.log(`Checking ${place}…`);
    report(name, await withServices((services) => publish(services, name, place)));
  });

remoteCommand
  .command('list')
  .description('show the kept releases, newest first, and which are live')
  .addArgument(new Argument('[name]', 'only this bundle').choices(BUNDLE_NAMES))
  .action(async (name?: BundleName) => {
    const releases = await withServices(({ db }) => listReleases(db));
    const rows = (name ? [name] : BUNDLE_NAMES)
      .flatMap((bundle) => releases.filter((release) => release.bundle === bundle))
      .map(cellsOf);
    const headings = ['BUNDLE', 'RELEASE', 'VERSION', 'ADDED', 'FROM', 'STATE'];
    console.log(releases.length > 0 ? inColumns([headings, ...rows]) : NEVER_SERVED);
  });

remoteCommand
  .command('rollback')
  .description('return to the release before the live one, or to any that is kept')
  .addArgument(remoteName())
  .argument('[release]', 'its number in the list', releaseNumber)
  .action(async (name: RemoteName, release?: number) => {
    report(name, await withServices((services) => rollBack(services, name, release)));
  });
