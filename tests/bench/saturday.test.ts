import { exec } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { groupBy } from '@drawsheet/rules';
import { WAVES } from '@drawsheet/server/testing/crowded-site';
import { expect, test } from '@playwright/test';
import { cpuMsOf, median, megabytesOf, probeAside, ratio, repeat, setting } from './support/load';
import { Network, Phone } from './support/phone';
import { canRunOn, DATABASES, withSite } from './support/rig';
import type { SiteRig } from './support/rig';

const LEAGUES = setting('LEAGUES', 20);
const MEMBERS = setting('MEMBERS', 40);
const CROWD = setting('CROWD', 600);
const PHONES = setting('PHONES', 200);
const GAMES = setting('GAMES', 60);
const SERVERS = setting('SERVERS', 3);

const MINUTE = 60_000;

/** A wave's games end in this many polls of the feed, each with one game that every league plays. */
const ENDINGS = 4;
const endingOf = (game: number) => Math.floor(game / WAVES) % ENDINGS;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

async function inGroups<Item>(items: Item[], work: (item: Item) => Promise<unknown>) {
  for (let at = 0; at < items.length; at += 20)
    await Promise.all(items.slice(at, at + 20).map(work));
}

/** When the last of them heard of this score. */
async function allShow(phones: Phone[], score: number, nudge?: () => Promise<unknown>) {
  let behind = phones;
  let last = 0;
  for (let looks = 1; behind.length > 0; looks++) {
    await pause(20);
    const isAbreast = ({ heard }: Phone) => heard.text.includes(`"score_home":${score},`);
    last = Math.max(last, ...behind.filter(isAbreast).map(({ heard }) => heard.at));
    behind = behind.filter((phone) => !isAbreast(phone));
    if (looks % 500 === 0) await nudge?.();
    if (looks > 6000) throw new Error(`${behind.length} phones never showed the score ${score}`);
  }
  return last;
}

/** How long a server that only pushes takes to bring the same events to as many streams. */
async function pushBare(url: string, phones: Phone[], pushes: Map<number, Map<string, string>>) {
  const network = new Network([url]);
  const twins = phones.map(({ member }) =>
    Object.assign(new Phone(member, network), { isMute: true }),
  );
  await inGroups(twins, (phone) => phone.listen());
  const times: number[] = [];
  for (const [score, texts] of pushes) {
    const headers = { 'content-type': 'application/json' };
    await fetch(`${url}/pages`, { method: 'PUT', headers, body: JSON.stringify([...texts]) });
    const start = performance.now();
    await fetch(`${url}/push`, { method: 'PUT' });
    times.push((await allShow(twins, score)) - start);
  }
  for (const phone of twins) phone.close();
  return median(times);
}

/** The pools' members keep changing a pick of the last wave. Gives the last version acknowledged to each. */
function keepSaving(phones: Phone[]) {
  const acknowledged = new Map<number, number>();
  const savers = phones.filter(({ member }) => member.entry);
  let saves = 0;
  const stop = repeat(50, async () => {
    const { api, member } = savers[saves++ % savers.length];
    const [id, entryId] = [member.league, member.entry ?? 0];
    try {
      const game = (await api.listPoolGames({ id, query: { round: 1 } })).items.at(-1);
      const team = (saves % 2 ? game?.home_team : game?.away_team)?.id;
      const body = { round: 1, picks: [{ game: game?.id, team }], tiebreaker: saves % 100 };
      acknowledged.set(entryId, (await api.savePicks({ id, entryId, body })).version);
    } catch {
      // Only what was acknowledged must be kept.
    }
  });
  return async () => (await stop(), acknowledged);
}

async function playSaturday({ site, feed, start, startBare }: SiteRig, withFaults: boolean) {
  const servers = [await start()];
  while (withFaults && servers.length < SERVERS) servers.push(await start());
  const network = new Network(servers.map(({ url }) => url));
  const phones = (await site.signIn(PHONES)).map((member) => new Phone(member, network));
  await inGroups(phones, async (phone) => (await phone.load(), phone.listen()));
  const cpuMs = async () => sum(await Promise.all(servers.map(cpuMsOf)));
  const travelTo = (now: number) => Promise.all(servers.map((server) => server.travelTo(now)));
  // A job that a fault cut short waits for its lease to run out.
  const nudge = () => travelTo(servers[0].now() + 3 * MINUTE);

  const probe = probeAside(`${servers[0].url}/robots.txt`);
  let askedAt = 0;
  const { eventsOn } = feed;
  feed.eventsOn = (day) => ((askedAt ||= performance.now()), eventsOn(day));
  const states = new Map<number, { status: string; score: number }>();
  const pushes = new Map<number, Map<string, string>>();
  const rows = [];
  let score = 100;

  async function step(name: string, at: number, status: string, games: number[]) {
    const [cpuBefore, sent] = [await cpuMs(), network.requests.length];
    score += 1;
    for (const game of games) states.set(game, { status, score });
    site.report((game) => states.get(game) ?? {});
    askedAt = 0;
    await travelTo(Math.max(at, servers[0].now() + MINUTE));
    const shownMs = Math.round((await allShow(phones, score, nudge)) - askedAt);
    if (name === 'final')
      pushes.set(
        score,
        new Map(phones.map(({ member, heard }) => [`${member.league}`, heard.text])),
      );
    // Until the slowest phone has had its turn to reload.
    await pause(Math.min(1000 + 4 * phones.length, 21_000));
    const seconds = groupBy(network.requests.slice(sent), (at) => Math.floor(at / 1000));
    const counts = [...seconds.values()].map(({ length }) => length);
    const used = Math.round((await cpuMs()) - cpuBefore);
    rows.push({
      step: name,
      shownMs,
      cpuMs: used,
      requests: sum(counts),
      peak: Math.max(0, ...counts),
      waitMs: await probe.longestSinceLast(),
    });
  }

  const faults: Record<string, () => Promise<unknown>> = {
    async 'final, server killed'() {
      await servers.pop()?.stop('SIGKILL');
      network.servers = servers.map(({ url }) => url);
    },
    'final, database restarted': () => promisify(exec)(process.env.TEST_POSTGRES_RESTART ?? ''),
  };
  const stopSaving = keepSaving(
    phones.map(({ member }) => new Phone(member, new Network([servers[0].url]))),
  );
  let saving = Promise.resolve(new Map<number, number>());
  for (let wave = 0; wave < WAVES; wave++) {
    if (wave === WAVES - 1) saving = stopSaving();
    const games = Array.from({ length: GAMES }, (_, game) => game).filter(
      (game) => game % WAVES === wave,
    );
    const kickoff = site.kickoffOf(wave);
    await step('kickoff', kickoff + MINUTE, 'IN_PROGRESS', games);
    await step('points', kickoff + 60 * MINUTE, 'IN_PROGRESS', games);
    for (let ending = 0; ending < ENDINGS; ending++) {
      const [name = 'final', fault] =
        (withFaults && wave === 1 && Object.entries(faults)[ending]) || [];
      await fault?.();
      const ended = games.filter((game) => endingOf(game) === ending);
      await step(name, kickoff + (130 + 10 * ending) * MINUTE, 'FINAL', ended);
    }
  }
  await probe.stop();
  const longestWaitMs = Math.max(...rows.map(({ waitMs }) => waitMs));
  const megabytes = await megabytesOf(servers[0]);
  for (const phone of phones) phone.close();

  const [acknowledged, stored] = [await saving, await site.savedVersions()];
  const lost = [...acknowledged].filter(([entry, version]) => (stored.get(entry) ?? 0) < version);
  const finals = rows.filter(({ step }) => step === 'final');
  const shownMs = median(finals.map((row) => row.shownMs));
  const bareMs = Math.round(await pushBare(await startBare(), phones, pushes));
  const times = ratio(shownMs, bareMs);
  const perPhone = ratio(median(finals.map(({ requests }) => requests)), phones.length);
  console.table(rows);
  console.table([
    { shownMs, bareMs, times, perPhone, longestWaitMs, megabytes, failed: network.failures },
  ]);
  expect(acknowledged.size).toBeGreaterThan(0);
  expect(lost).toEqual([]);
  if (withFaults) return;
  expect.soft(network.failures).toBe(0);
  expect.soft(times).toBeLessThanOrEqual(3);
  expect.soft(longestWaitMs).toBeLessThanOrEqual(50);
}

const sizes = { sizes: [CROWD, ...Array<number>(LEAGUES).fill(MEMBERS)], games: GAMES };

test.describe.configure({ timeout: 0 });

for (const database of DATABASES.filter(canRunOn))
  test(`a Saturday on ${database}`, () =>
    withSite(database, sizes, (rig) => playSaturday(rig, false)));

if (canRunOn('PostgreSQL')) {
  test('a Saturday on several servers, with one killed and the database restarted', () =>
    withSite('PostgreSQL', sizes, (rig) => playSaturday(rig, true)));
}
