import type { CallName } from '@drawsheet/contracts';
import type { Arrival } from '../../platform/arrivals';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import type { Handler, Request, Route, When } from '../../platform/http/route';
import { isCrowd } from '../../platform/task';
import type { League } from '../state/league';
import type { Services } from '../state/services';

export type LeagueRequest<N extends CallName, State extends League> = Request<N, Services> &
  When<
    N,
    { inLeague: true } | { path: `/${'leagues' | 'pools'}/{id}/${string}` },
    { league: State }
  > & {
    /** Where the route is `timed`. */
    arrival?: Arrival;
  };

export type Context<N extends CallName> = LeagueRequest<N, League>;

/** The tables whose rows each belong to one league. */
export type LeagueTable = {
  [Name in keyof Tables]: Tables[Name] extends { id: unknown; league_id: number } ? Name : never;
}[keyof Tables];

export interface RouteOptions {
  /** The request must beat a deadline, and is judged by when it arrived. */
  timed?: true;
  /** Where the path's `{id}` is a row of this table, that row names the league. */
  leagueOf?: LeagueTable | 'leagues';
  /** The handler looks that row up in the league, so a league that is named needs no query. */
  findsOwnRow?: true;
}

interface Heavy<Given> {
  /** Never true of a request that is meant to change something. */
  isHeavy: (context: Given) => boolean | Promise<boolean>;
}

export interface LeagueRoute extends Route, RouteOptions, Partial<Heavy<never>> {
  /** Adds to the league what the handler needs of its contest. */
  open?: (db: Db, league: League) => Promise<League>;
  isShared?: (context: never) => boolean;
}

type Given<N extends CallName, State extends League, Withheld extends string> = Omit<
  LeagueRequest<NoInfer<N>, State>,
  Withheld
>;
type Anonymous<N extends CallName, State extends League> = Given<
  N,
  State,
  'caller' | 'request' | 'reply'
>;
type Portable<N extends CallName, State extends League> = Given<
  N,
  State,
  'request' | 'reply' | 'arrival'
>;

interface RouteMakers<State extends League> {
  route: <N extends CallName>(
    name: N,
    handler: Handler<NoInfer<N>, LeagueRequest<NoInfer<N>, State>>,
    options?: RouteOptions,
  ) => LeagueRoute;
  /** Its handler is not told who asks, so one answer serves all for as long as the league stands. */
  sharedRoute: <N extends CallName>(
    name: N,
    handler: Handler<NoInfer<N>, Anonymous<N, State>>,
    options?: RouteOptions & { isShared: (context: Anonymous<N, State>) => boolean },
  ) => LeagueRoute;
  /**
   * A preview. When it is heavy, its handler runs in another thread and on a copy of
   * the database, so it holds neither the event loop nor any lock.
   */
  heavyRoute: <N extends CallName>(
    name: N,
    handler: Handler<NoInfer<N>, Portable<N, State>>,
    options: Heavy<LeagueRequest<NoInfer<N>, State>>,
  ) => LeagueRoute;
}

/** The ways to make a route whose handler is given the league as `open` returns it. */
export function routesOn<State extends League>(
  open?: (db: Db, league: League) => Promise<State>,
): RouteMakers<State> {
  return {
    route: (name, handler, options) => ({ name, handler, open, ...options }),
    sharedRoute: (name, handler, options) => ({
      name,
      handler,
      open,
      isShared: () => true,
      ...options,
    }),
    heavyRoute: (name, handler, options) => ({ name, handler, open, ...options }),
  };
}

export const { route, heavyRoute } = routesOn<League>();

export const inCrowdedLeague = ({ league }: { league: League }): boolean =>
  isCrowd(league.players.size);
