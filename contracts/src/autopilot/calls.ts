import type { CallTable } from '../call';
import { manager } from '../league-access';

export const autopilotCalls = {
  getAutopilot: {
    ...manager,
    method: 'GET',
    path: '/{kind}/autopilot/',
    summary: 'Whether autopilot is on, its steps, and what it does next',
  },
  updateAutopilot: {
    ...manager,
    method: 'PUT',
    path: '/{kind}/autopilot/',
    summary: 'Switch autopilot, or one of its steps. Fields left out keep their values',
  },
  proposeSheet: {
    ...manager,
    method: 'GET',
    path: '/{kind}/autopilot/sheet/',
    summary: "The games that would complete a week's sheet",
  },
  publishSheet: {
    ...manager,
    method: 'POST',
    path: '/{kind}/autopilot/sheet/',
    summary: 'Put the proposed games on the sheet and open the week',
  },
} as const satisfies CallTable;
