import { useState } from 'react';
import { call } from '../../api/call';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { announce } from '../../ui/toasts';
import { IssuedLink, linkOf } from './IssuedLink';

/** Makes and revokes read-only links to one thing. They are credentials, so not commands. */
export function ShareDialog({ subjectId, onClose }: { subjectId: string; onClose: () => void }) {
  const t = useText();
  const [link, setLink] = useState<string>();

  async function issue() {
    const { data } = await call('POST /api/v1/shared-links', { subject_id: subjectId });
    setLink(linkOf(data));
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
        <IssuedLink link={link} aside={revokeButton} />
      ) : (
        <Form submit={t.staff.makeLink} onSubmit={issue} aside={revokeButton}>
          <p>{t.staff.shareHint}</p>
        </Form>
      )}
    </Dialog>
  );
}
