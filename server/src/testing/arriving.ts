import { setTimeout as pause } from 'node:timers/promises';
import { changeLeague } from '../league/state/change-league';

/** A manager's change that keeps every save to the league waiting until it is ended. */
export async function slowChange({ services }, league) {
  let began, end, done;
  await new Promise((resolve) => {
    began = resolve;
    done = changeLeague({ services, league, caller: null }, () => {
      began();
      return new Promise((ended) => (end = ended));
    });
  });
  return () => (end(), done);
}

/** Sends requests, and resolves once that many have reached the server. */
export async function arrive({ services: { arrivals } }, count, send) {
  // jest would keep a spy's server in memory until the file ends.
  const { note } = arrivals;
  let noted = 0;
  arrivals.note = () => (noted++, note.call(arrivals));
  const answers = send();
  while (noted < count) await pause(1);
  arrivals.note = note;
  return { answers };
}
