export interface KnownTeam {
  name: string;
  acronym: string;
  /** `#rrggbb` */
  color: string;
  aliases: readonly string[];
}

export type TeamLine = [
  place: string,
  nickname: string,
  acronym: string,
  color: string,
  ...otherSpellings: string[],
];
