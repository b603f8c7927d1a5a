import { fireEvent, render, screen } from '@testing-library/react';
import { onDemand } from './on-demand';

test('code that failed to arrive is fetched again on request', async () => {
  const load = jest
    .fn()
    .mockRejectedValueOnce(new Error('ChunkLoadError'))
    .mockResolvedValue(({ name }) => <p>{name}</p>);
  const View = onDemand(load);
  render(<View name="Arrived" />);
  fireEvent.click(await screen.findByText('Try again'));
  expect(await screen.findByText('Arrived')).toBeVisible();
});
