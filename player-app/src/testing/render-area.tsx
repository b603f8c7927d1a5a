import { ApiError, send, signIn } from '@drawsheet/api-client';
import { calls, pathInDialect } from '@drawsheet/contracts';
import { Toasts } from '@drawsheet/shared-ui';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import { toast } from 'react-hot-toast';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import { ann } from './samples';

jest.mock('@drawsheet/api-client', () => ({
  ...jest.requireActual('@drawsheet/api-client'),
  send: jest.fn(),
  // The live stream, which stays silent unless a test plays it.
  fetchRaw: jest.fn(() => new Promise(() => undefined)),
}));

beforeEach(() => {
  localStorage.clear();
  toast.removeAll();
});

export const refusal = (status, message, code = 'refused') =>
  new ApiError(status, message && { message, code });

function nameOf({ method, path }, kind) {
  const fits = (call) =>
    new RegExp(`^${pathInDialect(call.path, kind).replace(/\{\w+\}/g, '\\d+')}$`).test(path);
  return Object.keys(calls).find((name) => calls[name].method === method && fits(calls[name]));
}

/**
 * Shows a remote's area to Ann at `/league`, over a server that gives the `answers` by call name. An
 * answer is data, a refusal, or a function of the request. They can be changed as a test goes on.
 */
export function renderArea(area, { kind, path, answers }) {
  const requests = [];
  jest.mocked(send).mockImplementation(async (request) => {
    const name = nameOf(request, kind);
    requests.push({ name, ...request });
    const answer =
      typeof answers[name] === 'function' ? await answers[name](request) : answers[name];
    if (answer === undefined) throw new Error(`No answer for ${name}`);
    if (answer instanceof Error) throw answer;
    if (!calls[name].paged) return { data: answer };
    const { offset = 0, limit } = request.query;
    return { data: answer.slice(offset, offset + limit), total: answer.length };
  });

  signIn({ token: `.${btoa(JSON.stringify({ ...ann, user_id: ann.id }))}.`, refresh_token: 'r' });
  const client = new QueryClient({
    defaultOptions: { queries: { retry: false, gcTime: Infinity } },
  });
  const { unmount } = render(
    <QueryClientProvider client={client}>
      <MemoryRouter initialEntries={[`/league${path}`]}>
        <Routes>
          <Route path="/league/*" element={area} />
        </Routes>
      </MemoryRouter>
      <Toasts />
    </QueryClientProvider>,
  );
  return {
    answers,
    unmount,
    sent: (name) => requests.filter((request) => request.name === name),
    requests,
  };
}
