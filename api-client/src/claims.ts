export interface SessionUser {
  user_id: number;
  username: string;
  first_name: string;
  last_name: string;
  is_superuser: boolean;
}

/** Reads an access token for display. Only the server judges its signature and its expiry. */
export function userOf(token: string): SessionUser | null {
  try {
    const payload = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(payload), (character) => character.charCodeAt(0));
    const claims = JSON.parse(new TextDecoder().decode(bytes)) as Partial<SessionUser>;
    if (typeof claims.user_id !== 'number') return null;
    return {
      user_id: claims.user_id,
      username: claims.username ?? '',
      first_name: claims.first_name ?? '',
      last_name: claims.last_name ?? '',
      is_superuser: claims.is_superuser === true,
    };
  } catch {
    return null;
  }
}
