// Takes the place of the shell's `load-remote.ts` in the one-bundle baseline.
const remotes = {
  cfl: () => import('../../../league-cfl/src/remote.tsx'),
  kfl: () => import('../../../league-kfl/src/remote.tsx'),
};

export const loadRemoteApp = async (name) => (await remotes[name]()).App;
