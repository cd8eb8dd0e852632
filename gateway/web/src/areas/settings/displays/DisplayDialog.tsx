import { useState } from 'react';
import { useRead } from '../../../api/read';
import { sendOnce } from '../../../api/send';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { SelectField, TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { IssuedLink, linkOf } from '../../staff/IssuedLink';

/** The view is only the link's query, so one token serves whichever is chosen. */
function DisplayLink({ link }: { link: string }) {
  const t = useText();
  const { displays } = t.settings;
  const tables = useRead('GET /api/v1/cash/tables', {}).data?.tables ?? [];
  const tournaments = useRead('GET /api/v1/clocks', {}).data?.tournaments ?? [];
  const [query, setQuery] = useState('view=cycle');
  const address = new URL(link);
  address.search = query;

  const views = [
    ...Object.entries(displays.views).map(([view, words]) => [`view=${view}`, words] as const),
    ['view=auto', t.direction.tv.views.auto] as const,
    ['view=tournament', t.direction.tv.views.tournament] as const,
    ...tournaments.map(({ id, name }) => [`view=tournament&tournament=${id}`, name] as const),
    ['view=hall', t.hall.monitor] as const,
    ...tables.map(({ table_number: n }) => [`view=table&table=${n}`, displays.table(n)] as const),
  ];
  return (
    <>
      <Notice tone="info">{displays.shownOnce}</Notice>
      <SelectField label={displays.view} options={views} value={query} onChange={setQuery} />
      <IssuedLink link={address.href} />
    </>
  );
}

export function DisplayDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [name, setName] = useState('');
  const [link, setLink] = useState<string>();
  const issue = async () => setLink(linkOf(await sendOnce('POST /api/v1/displays', { name })));

  return (
    <Dialog title={link ? name : t.settings.displays.add} onClose={onClose}>
      {link ? (
        <DisplayLink link={link} />
      ) : (
        <Form submit={t.staff.makeLink} onSubmit={issue}>
          <TextField
            label={t.fields.name}
            placeholder={t.settings.displays.example}
            required
            maxLength={100}
            value={name}
            onChange={setName}
          />
        </Form>
      )}
    </Dialog>
  );
}
