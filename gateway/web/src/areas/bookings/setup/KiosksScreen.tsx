import type { booking } from '@api';
import { useState } from 'react';
import { useRead } from '../../../api/read';
import { sendOnce } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { SelectField, TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { Empty, Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { SettingsPage } from '../../settings/SettingsPage';
import { useMay } from '../../staff/caller';
import { IssuedLink, linkOf } from '../../staff/IssuedLink';
import { useWords } from '../words';

function KioskDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const w = useWords().kiosks;
  const tables = useRead('GET /api/v1/hall/tables', {}).data?.tables ?? [];
  const [{ name, tableId }, bind] = useDraft({ name: '', tableId: '' });
  const [link, setLink] = useState<string>();
  const issue = async () =>
    setLink(linkOf(await sendOnce('POST /api/v1/kiosks', { name, table_id: tableId || null })));

  return (
    <Dialog title={link ? name : w.add} onClose={onClose}>
      {link ? (
        <>
          <Notice tone="info">{w.shownOnce}</Notice>
          <IssuedLink link={link} />
        </>
      ) : (
        <Form submit={t.staff.makeLink} onSubmit={issue}>
          <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
          <SelectField
            label={t.fields.table_id}
            options={[['', w.anyTable], ...tables.map(({ id, name }) => [id, name] as const)]}
            {...bind('tableId')}
          />
        </Form>
      )}
    </Dialog>
  );
}

function KioskRow({ kiosk }: { kiosk: booking.KioskView }) {
  const t = useText();
  const { displays } = t.settings;
  const w = useWords().kiosks;
  const format = useFormat();
  const may = useMay();

  async function revoke() {
    await sendOnce('DELETE /api/v1/kiosks/{credential_id}', { credential_id: kiosk.id });
    announce(displays.revoked(kiosk.name));
  }

  return (
    <li className="item" aria-label={kiosk.name}>
      <div>
        <strong>{kiosk.name}</strong>
        <p className="muted">
          {kiosk.table ? t.hall.named(kiosk.table) : w.anyTable} ·{' '}
          {displays.added(format.moment(kiosk.issued_at))}
        </p>
      </div>
      {may.manage && (
        <Button look="danger" onPress={revoke}>
          {displays.revoke}
        </Button>
      )}
    </li>
  );
}

export function KiosksScreen() {
  const w = useWords().kiosks;
  return (
    <SettingsPage
      add={{ about: w.about, label: w.add, dialog: (close) => <KioskDialog onClose={close} /> }}
    >
      <Loaded reading={useRead('GET /api/v1/kiosks', {})}>
        {({ kiosks }) =>
          kiosks.length === 0 ? (
            <Empty>{w.none}</Empty>
          ) : (
            <ul className="card list">
              {kiosks.map((kiosk) => (
                <KioskRow key={kiosk.id} kiosk={kiosk} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </SettingsPage>
  );
}
