import type { outbox, printing } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { announce } from '../../ui/toasts';
import { Progress } from './Progress';
import { useWords } from './words';

/** A button for each printer that takes receipts. */
export function PrinterButtons({ queue }: { queue: (printerId: string) => Promise<printing.Job> }) {
  const words = useWords().till;
  const printers = useRead('GET /api/v1/printers', {}).data?.printers ?? [];
  const print = (id: string) => queue(id).then((job) => announce(words.sentTo(job.printer)));
  return printers
    .filter(({ setup }) => setup.receipts)
    .map(({ id, setup }) => (
      <Button key={id} look="primary" icon="printer" onPress={() => print(id)}>
        {words.printOn(setup.name)}
      </Button>
    ));
}

function EmailDialog({ invoiceId, onClose }: { invoiceId: string; onClose: () => void }) {
  const { till, email } = useWords();
  const request = { invoice_id: invoiceId };
  const player_id = useRead('GET /api/v1/invoices/{invoice_id}', request).data?.player_id ?? '';
  const member = useRead(
    'GET /api/v1/players/{player_id}',
    { player_id },
    { when: player_id !== '' },
  );
  const [typed, setTyped] = useState<string>();
  const [sent, setSent] = useState<outbox.Delivery>();
  const address = typed ?? member.data?.email ?? '';
  const post = () =>
    send('POST /api/v1/invoices/{invoice_id}/emails', { ...request, address }).then(setSent);

  return (
    <Dialog title={till.emailTitle} onClose={onClose}>
      {sent ? (
        <Progress id={sent.id} channel="email" />
      ) : (
        <Form submit={email.send} onSubmit={post}>
          <TextField label={email.to} type="email" required value={address} onChange={setTyped} />
        </Form>
      )}
    </Dialog>
  );
}

/** Nothing while email is off. */
export function EmailButton({ invoiceId }: { invoiceId: string }) {
  const words = useWords().till;
  if (!useRead('GET /api/v1/messages/providers', {}).data?.email) return null;
  return (
    <DialogButton
      icon="mail"
      dialog={(close) => <EmailDialog invoiceId={invoiceId} onClose={close} />}
    >
      {words.email}
    </DialogButton>
  );
}
