import { forgetExpired } from '../accounts/forget-expired';
import { backUpDaily } from '../backups/back-up';
import { sendMail } from '../mail/send-mail';
import { watchPostseasons } from '../postseason/follow-results';
import type { Job } from './job';

export const JOBS: readonly Job<never>[] = [backUpDaily, forgetExpired, sendMail, watchPostseasons];
