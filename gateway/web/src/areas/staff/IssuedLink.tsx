import type { staff } from '@api';
import type { ReactNode } from 'react';
import { useText } from '../../text';
import { CopyButton } from '../../ui/CopyButton';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { QrCode } from '../../ui/QrCode';

export const linkOf = ({ url, path }: staff.Issued) => url ?? location.origin + (path ?? '');

const isLoopback = (link: string) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

/** A link for another device, to scan or to copy. `aside` goes beside the copy button. */
export function IssuedLink({ link, aside }: { link: string; aside?: ReactNode }) {
  const t = useText();
  return (
    <>
      {isLoopback(link) && <Notice tone="warning">{t.staff.loopbackLink}</Notice>}
      <QrCode text={link} label={t.staff.scanLink} />
      <TextField label={t.staff.link} readOnly value={link} onChange={() => undefined} />
      <div className="form-buttons">
        {aside}
        <CopyButton text={link}>{t.staff.copyLink}</CopyButton>
      </div>
    </>
  );
}
