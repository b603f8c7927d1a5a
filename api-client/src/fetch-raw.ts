import { ApiError } from './api-error';
import { authorized } from './refresh';
import { bearer, urlOf } from './transport';
import type { ApiRequest } from './transport';

interface RawRequest extends Pick<ApiRequest, 'path' | 'query'> {
  signal?: AbortSignal;
}

/** GETs a file or a stream as the signed-in user, and leaves its body unread. */
export function fetchRaw(request: RawRequest): Promise<Response> {
  const { signal } = request;
  return authorized(async (token) => {
    // No screen waits for these, and a stream never ends.
    const options = { headers: bearer(token), signal, priority: 'low' } as const;
    const response = await fetch(urlOf(request), options).catch((error: unknown) => {
      throw signal?.aborted ? error : new ApiError(0);
    });
    if (response.ok) return response;
    throw new ApiError(response.status, await response.json().catch(() => undefined));
  });
}

/** Saves an answer as a file. A plain link could not carry the token. */
export async function download(request: RawRequest, fileName: string): Promise<void> {
  const response = await fetchRaw(request);
  const file = await response.blob().catch(() => {
    throw new ApiError(0);
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  // Safari reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
