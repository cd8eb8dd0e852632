import type { staff } from '@api';
import { useRead } from '../../../api/read';
import { sendOnce } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { SettingsPage } from '../SettingsPage';
import { DisplayDialog } from './DisplayDialog';

function DisplayRow({ display }: { display: staff.CredentialView }) {
  const { displays } = useText().settings;
  const may = useMay();
  const format = useFormat();

  async function revoke() {
    await sendOnce('DELETE /api/v1/displays/{credential_id}', { credential_id: display.id });
    announce(displays.revoked(display.name));
  }

  return (
    <li className="item" aria-label={display.name}>
      <div>
        <strong>{display.name}</strong>
        <p className="muted">{displays.added(format.moment(display.issued_at))}</p>
      </div>
      {may.manage && (
        <Button look="danger" onPress={revoke}>
          {displays.revoke}
        </Button>
      )}
    </li>
  );
}

export function DisplaysScreen() {
  const { displays } = useText().settings;
  return (
    <SettingsPage
      add={{
        about: displays.about,
        label: displays.add,
        dialog: (close) => <DisplayDialog onClose={close} />,
      }}
    >
      <Loaded reading={useRead('GET /api/v1/displays', {})}>
        {({ credentials }) =>
          credentials.length === 0 ? (
            <Empty>{displays.none}</Empty>
          ) : (
            <ul className="card list">
              {credentials.map((display) => (
                <DisplayRow key={display.id} display={display} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </SettingsPage>
  );
}
