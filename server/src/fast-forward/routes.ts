import { route } from '../http/route';
import { found } from '../refusal';
import { canSkip } from './demo-clock';
import { phaseOfWeek, takeAStep } from './take-a-step';

/** Visitors take turns, or two would add the same sheet. The demo is always a single process. */
let lastStep: Promise<unknown> = Promise.resolve();

export const fastForwardRoutes = [
  route('fastForward', async ({ services, league, caller }) => {
    const clock = found(canSkip(services.clock) ? services.clock : null, 'call');
    if (phaseOfWeek(league) !== 'over') {
      const step = lastStep.then(() =>
        takeAStep({ services, clock, random: Math.random, visitor: caller.id }),
      );
      lastStep = step.catch(() => undefined);
      await step;
    }
    return { phase: phaseOfWeek(await services.leagues.read(league.id)) };
  }),
];
