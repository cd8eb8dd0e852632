import type { staff } from '@api';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Loaded } from '../../ui/Loaded';
import { announce } from '../../ui/toasts';
import { facts } from '../offers/words';
import { SettingsPage } from '../settings/SettingsPage';
import { useMay } from '../staff/caller';
import { PinDialog } from '../staff/PinDialog';
import { useVenues } from './reach';
import { AddUser, ChangeUser, SetPassword, SignInLink, useReloadIfOwn } from './userDialogs';
import { useWords } from './words';

const floorRoles: staff.Role[] = ['owner', 'manager', 'operator'];

function UserButtons({ user }: { user: staff.User }) {
  const words = useWords().staff;
  const reloadIfOwn = useReloadIfOwn(user);
  const setDisabled = (disabled: boolean) =>
    send('PUT /api/v1/users/{user_id}', { user_id: user.id, disabled });

  async function disable() {
    await setDisabled(true);
    announce(words.wasDisabled(user.email), () => setDisabled(false));
    reloadIfOwn();
  }

  if (user.disabled) return <Button onPress={() => setDisabled(false)}>{words.enable}</Button>;
  return (
    <div className="row wraps">
      <DialogButton dialog={(close) => <SignInLink user={user} onClose={close} />}>
        {words.link}
      </DialogButton>
      <DialogButton dialog={(close) => <SetPassword user={user} onClose={close} />}>
        {words.password}
      </DialogButton>
      {floorRoles.includes(user.role) && (
        <DialogButton dialog={(close) => <PinDialog user={user} onClose={close} />}>
          {words.pin}
        </DialogButton>
      )}
      <DialogButton dialog={(close) => <ChangeUser user={user} onClose={close} />}>
        {words.change}
      </DialogButton>
      <Button look="danger" onPress={disable}>
        {words.disable}
      </Button>
    </div>
  );
}

function UserRow({ user }: { user: staff.User }) {
  const t = useText();
  const words = useWords().staff;
  const may = useMay();
  const venues = useVenues().filter(({ id }) => user.venue_ids.includes(id));
  return (
    <li className="item wraps" aria-label={user.email}>
      <div>
        <strong>{user.email}</strong>
        <p className="muted">
          {facts(
            t.staff.roles[user.role],
            ...venues.map(({ name }) => name),
            user.disabled && words.disabled,
          )}
        </p>
      </div>
      {may.own && <UserButtons user={user} />}
    </li>
  );
}

export function StaffScreen() {
  const { about, add } = useWords().staff;
  return (
    <SettingsPage
      isForOwners
      add={{ about, label: add, dialog: (close) => <AddUser onClose={close} /> }}
    >
      <Loaded reading={useRead('GET /api/v1/users', {})}>
        {({ users }) => (
          <ul className="card list">
            {users.map((user) => (
              <UserRow key={user.id} user={user} />
            ))}
          </ul>
        )}
      </Loaded>
    </SettingsPage>
  );
}
