import { createResetLink } from '../accounts/reset-links';
import { userById } from '../accounts/users';
import type { Job } from '../jobs/job';
import type { Services } from '../services';
import { HOUR } from '../time';
import { MAIL_JOB } from './queue-mail';
import type { Mail } from './queue-mail';

async function linkLine({ db, clock, publicUrl }: Services, { to, link }: Mail): Promise<string[]> {
  if (!link) return [];
  const path =
    'path' in link
      ? link.path
      : await createResetLink(db, {
          user: to,
          issuedBy: null,
          expiresAt: clock() + link.passwordLinkHours * HOUR,
        });
  return [`${link.label}: ${publicUrl}${path}`];
}

export const sendMail: Job<Mail> = {
  kind: MAIL_JOB,
  enabled: ({ config }) => config.SMTP_URL !== undefined,
  async run(services, mail) {
    const { createTransport } = await import('nodemailer');
    const user = await userById(services.db, mail.to);
    await createTransport(services.config.SMTP_URL).sendMail({
      from: services.config.MAIL_FROM ?? `drawsheet@${new URL(services.publicUrl).hostname}`,
      to: user.email,
      subject: mail.subject,
      text: [...mail.paragraphs, ...(await linkLine(services, mail))].join('\n\n'),
    });
  },
};
