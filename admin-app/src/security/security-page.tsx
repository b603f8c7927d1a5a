import { Flex, Tag } from 'antd';
import type { ReactNode } from 'react';
import { DialogButton } from '../dialogs/dialog-button';
import { PageHeading } from '../layout/page-heading';
import { Panel, PanelColumn } from '../layout/panel';
import { Loaded } from '../requests/loaded';
import { siteApi } from '../requests/site-api';
import { useLoad } from '../requests/use-load';
import { SwitchCodesOff, SwitchCodesOn } from './code-dialogs';

export function SecurityPage(): ReactNode {
  const codes = useLoad(['two-factor'], () => siteApi.twoFactor());
  return (
    <PanelColumn>
      <PageHeading title="Security" />
      <Panel title="Sign-in codes">
        <Loaded query={codes} what="your sign-in settings">
          {({ enabled }) => (
            <Flex vertical align="start" gap={12}>
              <Tag color={enabled ? 'success' : undefined}>
                Codes are {enabled ? 'on' : 'off'} for your account
              </Tag>
              <p>
                With codes on, signing in takes your password and six digits from an authenticator
                app. If you lose the app, whoever runs the server can switch them off with{' '}
                <code>drawsheet admin reset-two-factor</code>.
              </p>
              {enabled ? (
                <DialogButton dialog={<SwitchCodesOff />}>Switch codes off</DialogButton>
              ) : (
                <DialogButton type="primary" dialog={<SwitchCodesOn />}>
                  Switch codes on
                </DialogButton>
              )}
            </Flex>
          )}
        </Loaded>
      </Panel>
    </PanelColumn>
  );
}
