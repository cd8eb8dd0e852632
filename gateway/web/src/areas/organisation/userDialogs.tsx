import type { staff } from '@api';
import { useState } from 'react';
import { send, sendOnce } from '../../api/send';
import { useText } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Form, FormDialog } from '../../ui/Form';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';
import { useCaller } from '../staff/caller';
import { IssuedLink, linkOf } from '../staff/IssuedLink';
import { ReachFields, reachOf, staffRoles, type Reach } from './reach';
import { useWords } from './words';

interface Props {
  user: staff.User;
  onClose: () => void;
}

const shortestPassword = 8;

/** A page is for one caller, so it is loaded afresh when they change their own access. */
export function useReloadIfOwn(user: staff.User) {
  const { id } = useCaller();
  return () => {
    if (id === user.id) location.reload();
  };
}

export function AddUser({ onClose }: { onClose: () => void }) {
  const words = useWords().staff;
  const [email, setEmail] = useState('');
  const [reach, bind] = useDraft<Reach>({ role: 'operator', venue_ids: [] });

  async function add() {
    const user = await send('POST /api/v1/users', { email: email.trim(), ...reachOf(reach) });
    announce(words.added(user.email));
  }

  return (
    <FormDialog title={words.add} submit={words.add} onSubmit={add} onClose={onClose}>
      <TextField
        label={words.email}
        inputMode="email"
        required
        maxLength={254}
        value={email}
        onChange={setEmail}
      />
      <ReachFields roles={staffRoles} bind={bind} />
    </FormDialog>
  );
}

export function ChangeUser({ user, onClose }: Props) {
  const t = useText();
  const reloadIfOwn = useReloadIfOwn(user);
  const [reach, bind] = useDraft<Reach>(reachOf(user));
  const save = () =>
    send('PUT /api/v1/users/{user_id}', { user_id: user.id, ...reachOf(reach) }).then(reloadIfOwn);
  return (
    <FormDialog title={user.email} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <ReachFields roles={staffRoles} bind={bind} />
    </FormDialog>
  );
}

export function SetPassword({ user, onClose }: Props) {
  const t = useText();
  const words = useWords().staff;
  const reloadIfOwn = useReloadIfOwn(user);
  const [password, setPassword] = useState('');

  async function save() {
    // Not by the outbox, which would keep it in the tab's storage.
    await sendOnce('PUT /api/v1/users/{user_id}/password', { user_id: user.id, password });
    announce(words.passwordSet(user.email));
    reloadIfOwn();
  }

  return (
    <FormDialog
      title={user.email}
      submit={t.common.save}
      onSubmit={password.length >= shortestPassword ? save : null}
      onClose={onClose}
    >
      <p className="muted">{words.passwordHint(shortestPassword)}</p>
      <TextField
        label={words.newPassword}
        type="password"
        autoComplete="new-password"
        maxLength={1024}
        value={password}
        onChange={setPassword}
      />
    </FormDialog>
  );
}

export function SignInLink({ user, onClose }: Props) {
  const t = useText();
  const words = useWords().staff;
  const [link, setLink] = useState<string>();
  const issue = async () =>
    setLink(linkOf(await sendOnce('POST /api/v1/users/{user_id}/links', { user_id: user.id })));
  return (
    <Dialog title={user.email} onClose={onClose}>
      {link ? (
        <IssuedLink link={link} />
      ) : (
        <Form submit={t.staff.makeLink} onSubmit={issue}>
          <p>{words.linkHint}</p>
        </Form>
      )}
    </Dialog>
  );
}
