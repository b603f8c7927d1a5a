import { forgetExpired } from '../accounts/forget-expired';
import { sendMail } from '../mail/send-mail';
import { watchPostseasons } from '../postseason/follow-results';
import type { Job } from './job';

export const JOBS: readonly Job<never>[] = [forgetExpired, sendMail, watchPostseasons];
