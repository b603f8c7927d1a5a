import { fireEvent, screen, within } from '@testing-library/react';
import { renderLeague } from './render-league';

export const dialog = () => within(document.querySelector('dialog'));

export async function openForm(options = {}) {
  const server = renderLeague({ path: '?picks=7', ...options });
  await screen.findByText('Your card');
  return server;
}

export function tap(...names) {
  for (const name of names)
    fireEvent.click(dialog().getByText(name, { selector: '[aria-pressed] strong' }));
}

export const homeTeams = (...games) => games.map((game) => `Home ${game}`);

export const guess = (value) =>
  fireEvent.change(dialog().getByLabelText('Tiebreaker'), { target: { value } });

export const press = (label) => fireEvent.click(screen.getByText(label));

export const rankedTeams = () =>
  [...dialog().getByLabelText('Ranked picks').children].map(
    (row) => row.querySelector('strong')?.textContent ?? null,
  );
