import { route } from '../http/route';
import { Refusal } from '../refusal';

export const importRoutes = [
  route('importGames', () => {
    throw new Refusal(501, 'not_available', 'This server cannot import files');
  }),
];
