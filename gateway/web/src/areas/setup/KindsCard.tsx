import type { setup } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { Form } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';
import { KindFields } from './KindFields';
import { allKinds } from './kinds';
import { useWords } from './words';

function KindsForm({ saved }: { saved: setup.Kinds }) {
  const words = useWords().kinds;
  const may = useMay();
  const [edited, setEdited] = useState<setup.Kinds>();
  const kinds = edited ?? saved;
  const isChanged = allKinds.some((kind) => kinds[kind] !== saved[kind]);

  async function save() {
    await send('PUT /api/v1/venue/kinds', kinds);
    setEdited(undefined);
    announce(words.saved, () => send('PUT /api/v1/venue/kinds', saved));
  }

  if (!may.manage) return <KindFields value={saved} onChange={setEdited} disabled />;
  return (
    <Form submit={words.save} onSubmit={isChanged ? save : null}>
      <KindFields value={kinds} onChange={setEdited} />
    </Form>
  );
}

/** For the venue that this device is at. */
export function KindsCard() {
  const words = useWords().kinds;
  return (
    <Card title={words.question}>
      <p className="muted">{words.about}</p>
      <Loaded reading={useRead('GET /api/v1/venue/kinds', {})}>
        {(saved) => <KindsForm saved={saved} />}
      </Loaded>
    </Card>
  );
}
