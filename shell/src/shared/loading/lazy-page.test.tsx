import { act, fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { lazyPage } from './lazy-page';

function show(load) {
  const Area = lazyPage(async () => ({ default: await load() }));
  render(
    <MemoryRouter>
      <Area />
    </MemoryRouter>,
  );
}

const tryAgain = async () => fireEvent.click(await screen.findByText('Try again'));

beforeEach(() => jest.spyOn(console, 'error').mockImplementation());

test('a chunk that failed is asked for again', async () => {
  show(
    jest
      .fn()
      .mockRejectedValueOnce(new Error('chunk 12'))
      .mockResolvedValue(() => 'Loaded'),
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be downloaded');
  await tryAgain();
  await screen.findByText('Loaded');
});

test('a crash is caught, and can be tried again', async () => {
  const Page = jest.fn(() => {
    throw new Error('boom');
  });
  show(async () => Page);
  await screen.findByText('Something went wrong on this page');
  Page.mockImplementation(() => 'Mended');
  await tryAgain();
  await screen.findByText('Mended');
});

test("a remote's own lost chunk is told from a crash", async () => {
  show(async () => () => {
    throw Object.assign(new Error('Loading chunk 12 failed'), { name: 'ChunkLoadError' });
  });
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be downloaded');
  expect(screen.getByRole('button')).toHaveTextContent('Try again');
});

test('a slow load says so', () => {
  jest.useFakeTimers();
  show(() => new Promise(() => undefined));
  expect(screen.queryByText(/Still loading/)).toBeNull();
  act(() => jest.advanceTimersByTime(4000));
  expect(screen.getByText(/Still loading/)).toBeVisible();
});
