import type { LeagueKind } from '@drawsheet/rules';
import type { Generated } from 'kysely';

export interface TeamTables {
  teams: {
    id: Generated<number>;
    kind: LeagueKind;
    name: string;
    name_key: string;
    acronym: string | null;
    color: string | null;
  };
}
