import { QueryObserver } from '@tanstack/react-query';
import { createQueryClient } from './query-client';

/** A read on screen. The server takes its answer when asked, and `answer` lets it arrive. */
function watchRead() {
  const client = createQueryClient();
  const server = { conferences: [], asked: 0, answer: undefined };
  const slow = new Promise((resolve) => (server.answer = resolve));
  const read = new QueryObserver(client, {
    queryKey: ['conferences'],
    gcTime: Infinity,
    queryFn() {
      server.asked += 1;
      const { conferences } = server;
      return slow.then(() => conferences);
    },
  });
  read.subscribe(() => undefined);
  return { client, server, shown: () => read.getCurrentResult().data };
}

test('a change that overtakes a first load is shown', async () => {
  const { client, server, shown } = watchRead();
  server.conferences = ['Lakes'];
  const renewed = client.invalidateQueries();
  server.answer();
  await renewed;
  expect([shown(), server.asked]).toEqual([['Lakes'], 2]);
});

test('a change to something else costs a first load no second request', async () => {
  const { client, server, shown } = watchRead();
  server.answer();
  await client.invalidateQueries({ queryKey: ['teams'] });
  await new Promise((resolve) => setTimeout(resolve));
  expect([shown(), server.asked]).toEqual([[], 1]);
});
