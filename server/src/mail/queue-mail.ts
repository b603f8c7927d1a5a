import type { Instant } from '@drawsheet/rules';
import type { Db } from '../db/database';
import { queueJobs } from '../jobs/job';

export type MailKind =
  | 'password-reset'
  | 'invitation'
  | 'contact'
  | 'receipt'
  | 'sheet-released'
  | 'reminder'
  | 'overtime'
  | 'result'
  | 'ruling'
  | 'prize';

export interface Mail {
  kind: MailKind;
  /** A user's id. */
  to: number;
  subject: string;
  /** Plain text. */
  paragraphs: string[];
  /** A password link is made as the mail is sent, so that the outbox never holds one. */
  link?: { label: string; path: string } | { label: string; passwordLinkHours: number };
  /** Mail with a key is sent once, however often it is queued. */
  onceKey?: string;
}

export const MAIL_JOB = 'mail';

export function queueMail(
  transaction: { db: Db; now: Instant },
  mails: readonly Mail[],
): Promise<void> {
  const orders = mails.map(({ onceKey, ...payload }) => ({ payload, onceKey }));
  return queueJobs(transaction, MAIL_JOB, orders);
}
