import { onUserChange } from '@drawsheet/api-client';
import { Toasts } from '@drawsheet/shared-ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { createQueryClient, forgetPrivateData } from './api/query-client';
import { ReleaseOffer } from './remotes/release-offer';
import { AppRoutes } from './routes';

export function App(): ReactElement {
  const [queryClient] = useState(createQueryClient);
  useEffect(() => onUserChange(() => forgetPrivateData(queryClient)), [queryClient]);
  return (
    <QueryClientProvider client={queryClient}>
      <AppRoutes />
      <ReleaseOffer />
      <Toasts />
    </QueryClientProvider>
  );
}
