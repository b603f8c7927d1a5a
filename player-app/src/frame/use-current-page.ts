import { matchPath, useLocation } from 'react-router-dom';
import { useLeague } from '../league/league-context';
import { type LeaguePage, pages } from '../league/pages';

export function useCurrentPage(): LeaguePage | undefined {
  const { basePath } = useLeague();
  const { pathname } = useLocation();
  return pages.find(({ path }) => matchPath(basePath + path, pathname));
}
