import type { staff } from '@api';
import { useRead } from '../../api/read';
import { sendOnce } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { facts } from '../offers/words';
import { SettingsPage } from '../settings/SettingsPage';
import { useMay } from '../staff/caller';
import { TokenDialog } from './TokenDialog';
import { useWords } from './words';

function CredentialRow({ credential }: { credential: staff.CredentialView }) {
  const t = useText();
  const words = useWords().access;
  const may = useMay();
  const format = useFormat();
  const { id, name, role, issued_at, expires_at } = credential;

  async function revoke() {
    await sendOnce('DELETE /api/v1/credentials/{credential_id}', { credential_id: id });
    announce(words.revoked(name));
  }

  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p className="muted">
          {facts(
            role && t.staff.roles[role],
            words.since(format.moment(issued_at)),
            expires_at ? words.until(format.moment(expires_at)) : words.endless,
          )}
        </p>
      </div>
      {may.own && (
        <Button look="danger" onPress={revoke}>
          {words.revoke}
        </Button>
      )}
    </li>
  );
}

function Credentials({ title, list }: { title: string; list: staff.CredentialView[] }) {
  const words = useWords().access;
  return (
    <Card title={title}>
      {list.length === 0 && <Empty>{words.none}</Empty>}
      <ul className="list">
        {list.map((credential) => (
          <CredentialRow key={credential.id} credential={credential} />
        ))}
      </ul>
    </Card>
  );
}

export function AccessScreen() {
  const { about, add, grants } = useWords().access;
  return (
    <SettingsPage
      isForOwners
      add={{ about, label: add, dialog: (close) => <TokenDialog onClose={close} /> }}
    >
      <Loaded reading={useRead('GET /api/v1/credentials', {})}>
        {({ credentials }) =>
          Object.entries(grants).map(([grant, title]) => (
            <Credentials
              key={grant}
              title={title}
              list={credentials.filter((credential) => credential.grant === grant)}
            />
          ))
        }
      </Loaded>
    </SettingsPage>
  );
}
