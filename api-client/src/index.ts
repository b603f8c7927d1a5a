// Every bundle shares one copy of this package, so these names are part of the remote contract.
export { ApiError } from './api-error';
export { configureClient } from './configuration';
export { download, fetchRaw } from './fetch-raw';
export { refreshSession, signOut } from './refresh';
export { send } from './send';
export { choseToSignOut, onUserChange, signIn, useSession } from './token-store';
export type { SessionUser } from './claims';
export type { Tokens } from './token-store';
