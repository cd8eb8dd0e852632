import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/Form';
import { Card, Page } from '../../ui/layout';
import { NotifyMe } from '../messages/NotifyMe';
import { stopNotifying } from '../messages/push';
import { signOut, useCaller } from '../staff/caller';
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

export function AccountScreen() {
  const t = useText().lobby;
  return (
    <Page title={t.account} subtitle={useCaller().name} actions={<SignOut />}>
      <Card title={t.alerts.title}>
        <p>{t.alerts.hint}</p>
        <Button onPress={ring}>{t.alerts.test}</Button>
        <NotifyMe />
      </Card>
      <Exclusion />
    </Page>
  );
}
