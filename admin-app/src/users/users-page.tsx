import { fullName } from '@drawsheet/shared-ui';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { DialogButton } from '../dialogs/dialog-button';
import { PageHeading } from '../layout/page-heading';
import { Panel, PanelColumn } from '../layout/panel';
import { PagedList } from '../lists/paged-list';
import { RowMenu } from '../lists/row-actions';
import { RowText } from '../lists/rows';
import { siteApi } from '../requests/site-api';
import { ChangeRole, roleAction } from './change-role';
import { ResetLink } from './reset-link';

export function UsersPage(): ReactNode {
  return (
    <PanelColumn>
      <PageHeading title="Users" />
      <Panel title="Everyone with an account">
        <PagedList
          what="users"
          load={(query) => siteApi.listUsers({ query })}
          pageSize={20}
          empty="No users yet."
          row={(user) => (
            <>
              <RowText
                title={
                  <>
                    {fullName(user)}
                    {user.is_superuser && <Tag color="success">Manager</Tag>}
                  </>
                }
              >
                {user.username} · {user.email}
              </RowText>
              <DialogButton
                aria-label={`Reset link for ${fullName(user)}`}
                dialog={<ResetLink user={user} />}
              >
                Reset link
              </DialogButton>
              <RowMenu
                of={fullName(user)}
                actions={[{ label: roleAction(user), dialog: <ChangeRole user={user} /> }]}
              />
            </>
          )}
        />
      </Panel>
    </PanelColumn>
  );
}
