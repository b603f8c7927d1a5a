import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import type { BuiltServer } from '../support/built-server';
import { cpuMsOf, load, median, ratio, setting } from './support/load';
import { Network, Phone } from './support/phone';
import { canRunOn, withSite } from './support/rig';
import type { SiteRig } from './support/rig';

const PLAYERS = setting('SITE_PLAYERS', 100_000);
const MEMBERS = 1000;
const [RUSHES, FINALS] = [7, 9];
const HOUR = 3_600_000;

/** Until the jobs have seen every league. */
async function untilQuiet(servers: BuiltServer[]) {
  const used = async () => (await Promise.all(servers.map(cpuMsOf))).reduce((a, b) => a + b);
  for (let before = 0, now = await used(); now - before > 100; [before, now] = [now, await used()])
    await pause(3000);
}

async function timeSaves({ site }: SiteRig, server: BuiltServer) {
  const [id] = site.pools;
  const members = await site.signIn(MEMBERS, id);
  const game = (await server.admin.api.listPoolGames({ id })).items.at(-1);
  const rates: number[] = [];
  for (let tiebreaker = 1; tiebreaker <= RUSHES; tiebreaker++) {
    const picks = [{ game: game.id, team: game.home_team.id }];
    const body = JSON.stringify({ round: 1, picks, tiebreaker });
    const saves = members.map(({ entry, token }) => {
      return {
        method: 'PUT' as const,
        path: `/api/pools/${id}/entries/${entry}/picks/`,
        token,
        body,
      };
    });
    const { perSecond, failed } = await load(server.url, saves, 50);
    expect(failed).toBe(0);
    rates.push(perSecond);
  }
  return median(rates);
}

/** From a final score on one server until a phone on another has heard of it. */
async function timeScores({ site }: SiteRig, writer: BuiltServer, reader: BuiltServer) {
  const [league] = site.leagues;
  const [member] = await site.signIn(1, league);
  const phone = Object.assign(new Phone(member, new Network([reader.url])), { isMute: true });
  await phone.load();
  await phone.listen();
  const manager = writer.admin.in({ kind: 'cfl', league });
  const [saved, shown] = [[], []];
  for (const [index, { id }] of (await manager.gamesOfWeek()).slice(0, FINALS).entries()) {
    const [start, score_home] = [performance.now(), 100 + index];
    await manager.updateGame({ id, body: { status: 'final', score_home, score_away: 0 } });
    saved.push(performance.now() - start);
    while (!phone.heard.text.includes(`"score_home":${score_home},`)) await pause(5);
    shown.push(phone.heard.at - start);
  }
  phone.close();
  return { scoreMs: Math.round(median(saved)), shownMs: Math.round(median(shown)) };
}

async function measure(players: number) {
  const sizes = Array<number>(players / MEMBERS).fill(MEMBERS);
  let figures;
  await withSite('PostgreSQL', { sizes, games: 12 }, async (rig) => {
    const start = () => rig.start(rig.site.kickoffOf(0) + HOUR);
    const [writer, reader, bystander] = [await start(), await start(), await start()];
    await untilQuiet([writer, reader, bystander]);
    const [began, before] = [performance.now(), await cpuMsOf(bystander)];
    const savesPerSecond = await timeSaves(rig, writer);
    const scores = await timeScores(rig, writer, reader);
    const bystanderPercent = ratio(
      100 * ((await cpuMsOf(bystander)) - before),
      performance.now() - began,
    );
    figures = { players, savesPerSecond, ...scores, bystanderPercent };
  });
  return figures;
}

test.describe.configure({ timeout: 0 });

if (canRunOn('PostgreSQL')) {
  test(`a save and a score on three servers, at ${PLAYERS} players and a tenth of that`, async () => {
    const [small, large] = [await measure(PLAYERS / 10), await measure(PLAYERS)];
    console.table([small, large]);
    expect.soft(ratio(large.savesPerSecond, small.savesPerSecond)).toBeGreaterThan(0.75);
    expect.soft(ratio(large.scoreMs, small.scoreMs)).toBeLessThan(1.5);
    expect.soft(large.bystanderPercent).toBeLessThan(2);
  });
}
