// In the one-bundle baseline, takes the place of what the shell learns and loads at run time.
import cfl from '../../../league-cfl/dist/release.json';
import kfl from '../../../league-kfl/dist/release.json';

const remotes = {
  cfl: () => import('../../../league-cfl/src/remote.tsx'),
  kfl: () => import('../../../league-kfl/src/remote.tsx'),
};

export const ownRemotes = () => ({ cfl: cfl.declaration, kfl: kfl.declaration });

export const loadRemoteApp = async (name) => (await remotes[name]()).App;
