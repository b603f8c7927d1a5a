import type { Db } from '../platform/db/database';
import { Actor } from './actor';
import type { Transport } from './actor';

export { Actor, Refused } from './actor';
export type { Reply, Transport } from './actor';
export * from './staged-league';
export * from './staged-pool';
export * from './staged-postseason';

/** Tuesday noon UTC in week 1 of both leagues. */
export const START = Date.parse('2023-09-05T12:00:00Z');

export const ADMIN = { ADMIN_EMAIL: 'manager@example.com', ADMIN_PASSWORD: 'manager-password' };
export const PASSWORD = 'sample-password';

export interface TestClock {
  now: () => number;
  set: (instant: number) => void | Promise<void>;
}

/** Does some work in one transaction on the server's database. */
export type InDatabase = <T>(work: (db: Db) => Promise<T>) => Promise<T>;

export function signUpForm(name: string) {
  const [first_name = '', last_name = 'Sample'] = name.split(' ');
  const username = name.toLowerCase().replaceAll(' ', '.');
  const passwords = { password: PASSWORD, password_confirm: PASSWORD };
  return {
    first_name,
    last_name,
    username,
    email: `${username}@example.com`,
    birthdate: '1990-01-01',
    ...passwords,
  };
}

/** A running server as a test sees it: through its API, with a clock to move. */
export class World {
  readonly visitor;
  readonly admin;

  constructor(
    readonly transport: Transport,
    private readonly clock: TestClock,
    readonly inDatabase: InDatabase,
  ) {
    this.visitor = new Actor(transport);
    this.admin = new Actor(transport, 1, ADMIN.ADMIN_EMAIL, ADMIN.ADMIN_PASSWORD);
  }

  now() {
    return this.clock.now();
  }

  async travelTo(instant: string | number) {
    await this.clock.set(typeof instant === 'string' ? Date.parse(instant) : instant);
  }

  /** `signUp('Ann')` is Ann Sample, ann@example.com. */
  async signUp(name: string) {
    const { id, email } = await this.visitor.api.signUp({ body: signUpForm(name) });
    return new Actor(this.transport, id, email, PASSWORD);
  }
}
