import type { counter } from '@api';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { QrCode } from '../../../ui/QrCode';
import { useCaller } from '../../staff/caller';
import { PrintButtons } from '../../till/receipts/PrintButtons';
import { useCounterWords } from '../words';

/** Where a sticker sends a phone: as for a receipt, the public address or else this device's. */
export const useSite = () => useCaller().public_url?.replace(/\/$/, '') ?? location.origin;

interface Props {
  title: string;
  stickers: counter.StickerView[];
  onClose: () => void;
}

export function SheetDialog({ title, stickers, onClose }: Props) {
  const t = useText();
  const words = useCounterWords().stickers;
  const site = useSite();
  const addressOf = ({ token }: counter.StickerView) => `${site}/order#${token ?? ''}`;
  const [only, another] = stickers;

  const sheet = (
    <div className="sticker-sheet">
      {stickers.map((sticker) => (
        <figure key={sticker.table_id}>
          <strong>{t.hall.named(sticker.table)}</strong>
          <QrCode text={addressOf(sticker)} label={t.hall.named(sticker.table)} />
          <figcaption>{words.scan}</figcaption>
        </figure>
      ))}
    </div>
  );

  return (
    <Dialog title={title} onClose={onClose}>
      {sheet}
      <div className="form-buttons">
        {only && !another && (
          <a className="button" href={addressOf(only)} target="_blank" rel="noreferrer">
            {words.open}
          </a>
        )}
        <PrintButtons sizes={['a4']} paper={() => sheet} />
      </div>
    </Dialog>
  );
}
