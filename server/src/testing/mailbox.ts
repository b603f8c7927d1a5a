import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface Received {
  to: string;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
}

/** A real SMTP server on loopback. */
export class Mailbox {
  received: Received[] = [];
  /** While set, it turns every connection away. */
  isDown = false;
  /** Runs before each message is accepted. What it throws is the server's refusal. */
  inspect: (mail: Received) => unknown = () => undefined;

  private readonly server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_, done) =>
      done(this.isDown ? Object.assign(new Error('Try later'), { responseCode: 421 }) : undefined),
    onData: (stream, { envelope }, done) => {
      this.accept(stream, envelope.rcptTo.map(({ address }) => address).join()).then(
        () => done(),
        done,
      );
    },
  });

  static async start() {
    const mailbox = new Mailbox();
    mailbox.server.on('error', () => undefined);
    await once(mailbox.server.listen(0, '127.0.0.1'), 'listening');
    return mailbox;
  }

  get env() {
    return { SMTP_URL: `smtp://127.0.0.1:${(this.server.server.address() as AddressInfo).port}` };
  }

  /** Empties the box, and returns what had this in its subject. */
  take(subject = '') {
    return this.received.splice(0).filter((mail) => mail.subject.includes(subject));
  }

  stop() {
    return new Promise<void>((resolve) => this.server.close(resolve));
  }

  private async accept(stream: NodeJS.ReadableStream, to: string) {
    const {
      subject = '',
      text = '',
      html = '',
      headers,
    } = await PostalMime.parse(await buffer(stream));
    const named = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
    const mail = { to, subject, text, html, headers: named };
    await this.inspect(mail);
    this.received.push(mail);
  }
}
