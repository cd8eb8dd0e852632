import { call } from '../../api/call';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/Form';
import { Card, Page } from '../../ui/layout';
import { NotifyMe } from '../messages/NotifyMe';
import { stopNotifying } from '../messages/push';
import { signOut, useCaller } from '../staff/caller';
import { linkOf } from '../staff/IssuedLink';
import { ring } from './bell';
import { Exclusion } from './Exclusion';

/** It asks first, because only the desk can sign a player back in. */
function SignOut() {
  const t = useText();
  return (
    <DialogButton
      dialog={(close) => (
        <FormDialog
          title={t.staff.signOut}
          submit={t.staff.signOut}
          onSubmit={() => stopNotifying().then(signOut)}
          onClose={close}
        >
          <p>{t.lobby.signOutHint}</p>
        </FormDialog>
      )}
    >
      {t.staff.signOut}
    </DialogButton>
  );
}

function OtherVenues() {
  const t = useText();
  const { chain } = useCaller();
  const go = async () =>
    location.assign(linkOf((await call('POST /api/v1/me/core-link', {})).data));
  return (
    chain && (
      <Card title={chain}>
        <Button icon="globe" onPress={go}>
          {t.chain.myLink}
        </Button>
      </Card>
    )
  );
}

export function AccountScreen() {
  const t = useText().lobby;
  return (
    <Page title={t.account} subtitle={useCaller().name} actions={<SignOut />}>
      <Card title={t.alerts.title}>
        <p>{t.alerts.hint}</p>
        <Button onPress={ring}>{t.alerts.test}</Button>
        <NotifyMe />
      </Card>
      <OtherVenues />
      <Exclusion />
    </Page>
  );
}
