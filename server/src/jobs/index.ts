import { forgetExpired } from '../accounts/forget-expired';
import { sendMail } from '../mail/send-mail';
import type { Job } from './job';

export const JOBS: readonly Job<never>[] = [forgetExpired, sendMail];
