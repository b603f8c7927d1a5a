const NO_CONNECTION = 'Could not reach the server. Check your connection and try again.';

/** For answers that carry no message of their own, such as a proxy's. */
function messageFor(status: number): string {
  if (status === 0) return NO_CONNECTION;
  if (status === 413) return 'That is too large to send.';
  if (status === 429) return 'Too many requests. Wait a moment and try again.';
  if (status >= 500) return 'The server had a problem. Try again in a moment.';
  return `The server refused the request (${status}).`;
}

function asRecord(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function listsOfMessages(value: unknown): Record<string, string[]> {
  const lists = Object.entries(asRecord(value)).filter(
    (entry): entry is [string, string[]] =>
      Array.isArray(entry[1]) && entry[1].every((item) => typeof item === 'string'),
  );
  return Object.fromEntries(lists);
}

/** A failed call. Its message is always fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string;
  /** Messages by the name of the field at fault. */
  readonly fields: Record<string, string[]>;
  readonly body: unknown;

  constructor(status: number, body?: unknown) {
    const { message, code, fields } = asRecord(body);
    // Sign-up answers with the fields alone.
    const messages = listsOfMessages(typeof message === 'string' ? fields : body);
    super(
      typeof message === 'string'
        ? message
        : Object.values(messages).flat().join(' ') || messageFor(status),
    );
    this.status = status;
    this.code = typeof code === 'string' ? code : status === 0 ? 'no_connection' : 'unknown';
    this.fields = messages;
    this.body = body;
  }
}
