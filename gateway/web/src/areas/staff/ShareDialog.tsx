import { useState } from 'react';
import { call } from '../../api/call';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { QrCode } from '../../ui/QrCode';
import { announce } from '../../ui/toasts';

const isLoopback = (link: string) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

/** Makes and revokes read-only links to one thing. They are credentials, so not commands. */
export function ShareDialog({ subjectId, onClose }: { subjectId: string; onClose: () => void }) {
  const t = useText();
  const [link, setLink] = useState<string>();

  async function issue() {
    const { data } = await call('POST /api/v1/shared-links', { subject_id: subjectId });
    setLink(data.url ?? location.origin + (data.path ?? ''));
  }

  async function revoke() {
    onClose();
    await call('DELETE /api/v1/shared-links/{subject_id}', { subject_id: subjectId });
    announce(t.staff.linksRevoked);
  }

  const revokeButton = (
    <Button look="danger" onPress={revoke}>
      {t.staff.revokeLinks}
    </Button>
  );
  return (
    <Dialog title={t.staff.shareTitle} onClose={onClose}>
      {link ? (
        <>
          {isLoopback(link) && <Notice tone="warning">{t.staff.loopbackLink}</Notice>}
          <QrCode text={link} label={t.staff.scanLink} />
          <TextField label={t.staff.link} readOnly value={link} onChange={setLink} />
          <div className="form-buttons">
            {revokeButton}
            <CopyButton text={link}>{t.staff.copyLink}</CopyButton>
          </div>
        </>
      ) : (
        <Form submit={t.staff.makeLink} onSubmit={issue} aside={revokeButton}>
          <p>{t.staff.shareHint}</p>
        </Form>
      )}
    </Dialog>
  );
}
