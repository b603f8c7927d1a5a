import { authorized } from './refresh';
import { transmit } from './transport';
import type { ApiRequest, ApiResponse } from './transport';

/** Makes a call as the signed-in user. Rejects with an `ApiError` on anything but success. */
export function send(request: ApiRequest): Promise<ApiResponse> {
  return authorized((token) => transmit(request, token));
}
