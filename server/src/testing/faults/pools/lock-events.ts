import { setTimeout as pause } from 'node:timers/promises';
import { HOUR, iso, MINUTE, SECOND } from '../../../platform/time';
import { arrive, slowChange } from '../../arriving';
import type { Cluster } from '../season/cluster';
import type { PoolRun, Sending } from './pool-run';

export type Run = PoolRun<Cluster>;

/** Takes the pool past a kickoff. It gives how many late saves were refused. */
type LockEvent = (run: Run, kickoff: number) => Promise<number>;

/** Whether they are refused or not, saves that come late change nothing that has been shown. */
async function sendLate(run: Run, late: Sending[], at: number, shown: string[][]) {
  const refusals = [];
  for (const sending of late) refusals.push(await run.send(sending, { at }));
  expect(await run.shownPicks()).toEqual(shown);
  return refusals.filter((code) => code === 'window_closed').length;
}

/** A claim may lose its race to another, but nothing that came in time is refused as late. */
function expectInTime({ isPublic }: Run, refusals: (string | null)[]) {
  if (isPublic) expect(refusals).not.toContain('window_closed');
  else expect(refusals.filter(Boolean)).toEqual([]);
}

/** Twice for each seat, so that some would change what locks. */
const lateSendings = async (run: Run) => [...(await run.choose()), ...(await run.choose())];

async function revealOn(run: Run, server: Cluster['fast']) {
  return run.shownPicks(run.world.managerOn(server));
}

export const savesQueuePastTheLock: LockEvent = async (run, kickoff) => {
  const { world } = run;
  const [through] = world.servers;
  await world.travelTo(kickoff - 6 * SECOND);
  const [inTime, late] = [await run.choose(), await lateSendings(run)];
  const endChange = await slowChange(through, run);
  const { answers } = await arrive(through, inTime.length, () =>
    Promise.all(inTime.map((sending) => run.send(sending, { through }))),
  );
  await through.travelTo(kickoff);
  const revealed = revealOn(run, through);
  await endChange();
  expectInTime(run, await answers);
  return sendLate(run, late, kickoff, await revealed);
};

export const aFastClockRevealsEarly: LockEvent = async (run, kickoff) => {
  const { world } = run;
  await world.travelTo(kickoff - MINUTE);
  const late = await lateSendings(run);
  const refused = await sendLate(run, late, kickoff, await revealOn(run, world.fast));
  await world.travelTo(kickoff);
  return refused;
};

export const savesWaitWhileAnotherServerReveals: LockEvent = async (run, kickoff) => {
  const { world } = run;
  const [through] = world.servers;
  await world.travelTo(kickoff - 10 * SECOND);
  const [inTime, late] = [await run.choose(), await lateSendings(run)];
  let letIn;
  through.services.arrivals.intake = new Promise((resolve) => (letIn = resolve));
  const { answers } = await arrive(through, inTime.length, () =>
    Promise.all(inTime.map((sending) => run.send(sending, { through }))),
  );
  // The database tells what came first by whole milliseconds.
  await pause(10);
  await revealOn(run, world.fast);
  letIn();
  through.services.arrivals.intake = undefined;
  expectInTime(run, await answers);
  const refused = await sendLate(run, late, kickoff, await revealOn(run, world.fast));
  await world.travelTo(kickoff);
  return refused;
};

const gamesAt = (run: Run, kickoff: number) => run.games.filter((game) => game.kickoff === kickoff);

export const theKickoffMovesIntoThePast: LockEvent = async (run, kickoff) => {
  await run.world.travelTo(kickoff - 20 * MINUTE);
  const late = await lateSendings(run);
  for (const game of gamesAt(run, kickoff)) {
    game.kickoff = kickoff - 21 * MINUTE;
    await run.play.change(game, { kickoff: iso(game.kickoff) });
  }
  return sendLate(run, late, run.world.now(), await run.shownPicks());
};

export const theKickoffMovesOnAfterTheLock: LockEvent = async (run, kickoff) => {
  await run.world.travelTo(kickoff - MINUTE);
  const late = await lateSendings(run);
  await run.world.travelTo(kickoff);
  const shown = await run.shownPicks();
  const moveTo = async (at: number) => {
    for (const game of gamesAt(run, kickoff)) await run.play.change(game, { kickoff: iso(at) });
  };
  await moveTo(kickoff + HOUR);
  // The change may lock a void game that was all that kept its round open.
  const locked = run.games.some(({ result }) => result === 'void') ? await run.shownPicks() : shown;
  expect(locked).toEqual(shown.map((marks) => expect.arrayContaining(marks)));
  const refused = await sendLate(run, late, kickoff, locked);
  await moveTo(kickoff);
  return refused;
};

export const LOCK_EVENTS = [
  savesQueuePastTheLock,
  aFastClockRevealsEarly,
  savesWaitWhileAnotherServerReveals,
  theKickoffMovesIntoThePast,
  theKickoffMovesOnAfterTheLock,
];
