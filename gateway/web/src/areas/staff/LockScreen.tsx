import type { setup } from '@api';
import { useState } from 'react';
import { call } from '../../api/call';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Empty } from '../../ui/Notice';
import { useWords } from '../setup/words';
import { chooseVenue } from './caller';
import { isPin, PinField } from './PinField';
import { SignIn } from './SignIn';
import { shortName } from './terminal';
import './lock.css';

interface UnlockProps {
  terminal: setup.Terminal;
  user: setup.Colleague;
  onBack: () => void;
}

function Unlock({ terminal, user, onBack }: UnlockProps) {
  const t = useText();
  const words = useWords().terminal;
  const [pin, setPin] = useState('');

  async function unlock() {
    setPin('');
    await call('POST /api/auth/pin', { user_id: user.user_id, pin });
    chooseVenue(terminal.venue_id ?? '');
  }

  return (
    <Form
      submit={words.unlock}
      onSubmit={isPin(pin) ? unlock : null}
      aside={<Button onPress={onBack}>{t.common.back}</Button>}
    >
      <h2>{user.email}</h2>
      <PinField label={t.till.approval.pin} value={pin} onChange={setPin} autoFocus />
    </Form>
  );
}

function Names(props: { staff: setup.Colleague[]; onPick: (user: setup.Colleague) => void }) {
  const words = useWords().terminal;
  const staff = [...props.staff].sort((a, b) => a.email.localeCompare(b.email));
  const nameOf = ({ email }: setup.Colleague) =>
    staff.filter((other) => shortName(other.email) === shortName(email)).length > 1
      ? email
      : shortName(email);

  if (staff.length === 0) return <Empty>{words.nobody}</Empty>;
  return (
    <>
      <p className="muted">{words.tapName}</p>
      <div className="colleagues">
        {staff.map((user) => (
          <Button key={user.user_id} onPress={() => props.onPick(user)}>
            {nameOf(user)}
          </Button>
        ))}
      </div>
    </>
  );
}

/** What a shared terminal shows while it is nobody's. */
export function LockScreen({ terminal }: { terminal: setup.Terminal }) {
  const words = useWords().terminal;
  const [user, setUser] = useState<setup.Colleague>();
  const [byPassword, setByPassword] = useState(false);
  const otherWay = (
    <Button look="quiet" onPress={() => setByPassword(!byPassword)}>
      {byPassword ? words.byPin : words.byPassword}
    </Button>
  );

  if (byPassword) return <SignIn>{otherWay}</SignIn>;
  return (
    <div className="card stack narrow">
      <h1>{terminal.name}</h1>
      {user ? (
        <Unlock terminal={terminal} user={user} onBack={() => setUser(undefined)} />
      ) : (
        <Names staff={terminal.staff} onPick={setUser} />
      )}
      {otherWay}
    </div>
  );
}
