import { listen } from './event-stream';

let streams, events, onLost, stop, isDown;

function open(after, signal) {
  let deliver, cut;
  const read = () => new Promise((resolve, reject) => ([deliver, cut] = [resolve, reject]));
  const send = (value) => {
    deliver({ value, done: !value });
    return jest.advanceTimersByTimeAsync(0);
  };
  streams.push({ after, signal, send, cut: () => cut(new Error('Cut')) });
  if (isDown) return Promise.reject(new Error('No connection'));
  return Promise.resolve({ body: { getReader: () => ({ read }) } });
}

const event = (id, data = {}) =>
  Buffer.from(`id: ${id}\nevent: league\ndata: ${JSON.stringify(data)}\n\n`);

function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(async () => {
  jest.useFakeTimers();
  setHidden(false);
  [streams, events, onLost, isDown] = [[], [], jest.fn(), false];
  stop = listen({ open, onEvent: (each) => events.push(each), onLost });
  await jest.advanceTimersByTimeAsync(0);
});

afterEach(() => {
  stop();
  expect(jest.getTimerCount()).toBe(0);
  expect(streams.filter(({ signal }) => !signal.aborted)).toEqual([]);
});

test('events arrive whole, even a byte at a time', async () => {
  const team = { name: 'San José State' };
  for (const byte of Buffer.concat([event('1.0', team), Buffer.from(':\n\n'), event('2.0')])) {
    await streams[0].send(Buffer.from([byte]));
  }
  expect(events).toEqual([team, {}]);
});

test('a drop resumes from the last whole event, and only a lasting one is reported', async () => {
  await streams[0].send(event('7.2'));
  await streams[0].send(event('8.2').subarray(0, 20));
  await streams[0].send(undefined);
  await jest.advanceTimersByTimeAsync(1000);
  expect(streams.map(({ after }) => after)).toEqual([undefined, '7.2']);
  expect(onLost).not.toHaveBeenCalled();

  isDown = true;
  await streams[1].send(undefined);
  await jest.advanceTimersByTimeAsync(120_000);
  expect(onLost).toHaveBeenCalled();
  expect(streams.length).toBeLessThan(16);
});

test("after a cut, a busy server's pages come back over as long as it asked", async () => {
  const random = jest.spyOn(Math, 'random').mockReturnValue(0.9);
  await streams[0].send(event('7.2', { spread_ms: 20_000 }));
  streams[0].cut();
  await jest.advanceTimersByTimeAsync(17_000);
  expect(streams).toHaveLength(1);
  await jest.advanceTimersByTimeAsync(2000);
  expect(streams).toHaveLength(2);
  random.mockRestore();
});

test('heartbeats keep a stream, and silence replaces it', async () => {
  for (let beat = 0; beat < 5; beat++) {
    await jest.advanceTimersByTimeAsync(20_000);
    await streams[0].send(Buffer.from(':\n\n'));
  }
  expect(streams).toHaveLength(1);
  await jest.advanceTimersByTimeAsync(60_000);
  expect(streams.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

test('a hidden tab holds no stream, and catches up when it is shown', async () => {
  await streams[0].send(event('3.1'));
  setHidden(true);
  await jest.advanceTimersByTimeAsync(3_600_000);
  expect(streams).toMatchObject([{ signal: { aborted: true } }]);
  setHidden(false);
  expect(streams[1].after).toBe('3.1');
});
