import { once } from 'node:events';
import { get } from 'node:http';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { createApi, TOP_ENTRIES } from '@drawsheet/contracts';
import type { Api, LeagueEvent, Send } from '@drawsheet/contracts';
import type { SiteMember } from '@drawsheet/server/testing/crowded-site';

/** What the phones share: the servers that are up, as a load balancer knows them, and the tally. */
export class Network {
  /** When each request was sent. */
  readonly requests: number[] = [];
  failures = 0;
  private turn = 0;

  constructor(public servers: string[]) {}

  next() {
    this.requests.push(performance.now());
    return this.servers[this.turn++ % this.servers.length];
  }

  sendAs(token: string): Send {
    return async ({ method, path, query = {}, body }) => {
      const given = Object.entries(query).filter(([, value]) => value !== undefined);
      const search = new URLSearchParams(given as [string, string][]);
      const response = await fetch(`${this.next()}/api${path}?${search}`, {
        method,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      const data = await response.json();
      if (!response.ok) throw new Error(`${path}: ${data.message}`);
      return { data };
    };
  }
}

/** An open Home, which asks what the real page does: see `live-league.tsx` and `live-pool.tsx`. */
export class Phone {
  readonly api: Api;
  /** The last event that had games, as it was sent, and when it came. */
  heard = { text: '', at: 0 };
  /** Whether it only listens, as to the baseline. */
  isMute = false;
  private match?: { id: number; games: number[] };
  private after = '';
  private spreadMs = 0;
  private isReloading = false;
  private stream?: ClientRequest;
  private isClosed = false;

  constructor(
    readonly member: SiteMember,
    private readonly network: Network,
  ) {
    this.api = createApi(network.sendAs(member.token), { kind: 'cfl', league: member.league });
  }

  async load() {
    const { api } = this;
    const { league: id, user: userId, entry: entryId } = this.member;
    if (entryId) {
      const query = { round: 1 };
      return Promise.all([
        api.getPool({ id }),
        api.listPoolGames({ id, query }),
        api.getEntry({ id, entryId, query }),
        api.getSlate({ id, query }),
        api.poolStandings({ id, query: { limit: TOP_ENTRIES } }),
      ]);
    }
    const [match] = await Promise.all([
      api.currentMatch({ userId }),
      api.getLeague({ id }),
      api.listPacks({ userId }),
      api.currentWeek(),
      api.gamesOfWeek(),
      api.pickForm(),
      api.myOvertime(),
      api.seasonNotices(),
      api.weeklyScores({ query: { week: 1, limit: 10, offset: 0 } }),
    ]);
    const [{ player1, player2, tiebreaker_game }] = await Promise.all([
      api.matchup(match),
      api.outlook(match),
    ]);
    const picked = [...player1.picks, ...player2.picks].map(({ game }) => game.id);
    this.match = { id: match.id, games: [...picked, tiebreaker_game?.id ?? 0] };
  }

  /** Resolves once the stream is open. It comes back by itself after a cut, as `event-stream.ts` does. */
  async listen(failures = 0) {
    const { league, token } = this.member;
    const after = this.after && `&after=${this.after}`;
    const url = `${this.network.next()}/api/cfl/live/?league=${league}${after}`;
    this.stream = get(url, { agent: false, headers: { authorization: `Bearer ${token}` } });
    this.stream.on('error', () => undefined);
    this.stream.once('close', async () => {
      const wait = Math.min(500 * 2 ** failures, 30_000);
      await pause(wait / 2 + Math.random() * Math.max(wait, this.spreadMs));
      if (!this.isClosed) this.listen(failures + 1).catch(() => undefined);
    });
    const [response]: IncomingMessage[] = await once(this.stream, 'response');
    let text = '';
    response.setEncoding('utf8').on('error', () => undefined);
    response.on('data', (chunk) => {
      const events = (text + chunk).split('\n\n');
      text = events.pop() ?? '';
      for (const event of events.filter((each) => each.startsWith('id: '))) {
        failures = 0;
        this.hear(event);
      }
    });
  }

  close() {
    this.isClosed = true;
    this.stream?.destroy();
  }

  private hear(text: string) {
    const event: LeagueEvent = JSON.parse(text.slice(text.indexOf('{')));
    this.after = text.slice('id: '.length, text.indexOf('\n'));
    this.spreadMs = event.spread_ms;
    if (event.games) this.heard = { text: `${text}\n\n`, at: performance.now() };
    if (event.changed !== 'anything' || this.isMute) return;
    const { match } = this;
    if (match && event.finals) {
      if (event.finals.some((game) => match.games.includes(game)))
        void this.inTurn(0.3, () => this.api.liveMatch({ ...match, query: { outlook: true } }));
    } else if (event.top_entries) {
      void this.inTurn(1, () => this.api.getSlate({ id: this.member.league, query: { round: 1 } }));
    } else if (!this.isReloading) {
      this.isReloading = true;
      void this.inTurn(1, () => ((this.isReloading = false), this.load()));
    }
  }

  private async inTurn(share: number, ask: () => Promise<unknown>) {
    await pause((0.05 + Math.random() * share) * this.spreadMs);
    if (!this.isClosed) await ask().catch(() => (this.network.failures += Number(!this.isClosed)));
  }
}
