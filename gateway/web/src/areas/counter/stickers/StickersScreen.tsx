import type { counter } from '@api';
import { useRead } from '../../../api/read';
import { batched } from '../../../api/routes';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { Empty, Notice } from '../../../ui/Notice';
import { facts } from '../../offers/words';
import { SettingsPage } from '../../settings/SettingsPage';
import { useMay } from '../../staff/caller';
import { useCounterWords } from '../words';
import { SheetDialog, useSite } from './SheetDialog';

const isLoopback = (site: string) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(site);

/** It asks first, because a sticker that has stopped working never works again. */
function FinalButton(props: { label: string; hint: string; does: () => Promise<unknown> }) {
  const { label, hint, does } = props;
  return (
    <DialogButton
      dialog={(close) => (
        <FormDialog title={label} submit={label} onSubmit={does} onClose={close}>
          <p>{hint}</p>
        </FormDialog>
      )}
    >
      {label}
    </DialogButton>
  );
}

function TableRow({ sticker }: { sticker: counter.StickerView }) {
  const words = useCounterWords().stickers;
  const { table_id, sticker_id, is_poker } = sticker;
  const name = useText().hall.named(sticker.table);
  const issue = () => send('POST /api/v1/stickers', { table_id });

  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p className="muted">
          {facts(is_poker && words.poker, sticker_id ? words.inForce : words.without)}
        </p>
      </div>
      {sticker_id ? (
        <div className="row">
          <DialogButton
            dialog={(close) => <SheetDialog title={name} stickers={[sticker]} onClose={close} />}
          >
            {words.show}
          </DialogButton>
          <FinalButton label={words.replace} hint={words.replaceHint(name)} does={issue} />
          <FinalButton
            label={words.revoke}
            hint={words.revokeHint(name)}
            does={() => send('DELETE /api/v1/stickers/{sticker_id}', { sticker_id })}
          />
        </div>
      ) : (
        <Button onPress={issue}>{words.make}</Button>
      )}
    </li>
  );
}

function Tables({ stickers }: counter.Stickers) {
  const words = useCounterWords().stickers;
  const site = useSite();
  if (stickers.length === 0) return <Empty>{words.noTables}</Empty>;

  const made = stickers.filter(({ sticker_id }) => sticker_id);
  const commands = stickers
    .filter(({ sticker_id }) => !sticker_id)
    .map(({ table_id }) => batched('POST /api/v1/stickers', { table_id }));

  return (
    <>
      <Notice tone={isLoopback(site) ? 'warning' : 'info'}>
        {(isLoopback(site) ? words.loopback : words.site)(site)}
      </Notice>
      <div className="row">
        {commands.length > 0 && (
          <Button icon="plus" onPress={() => send('POST /api/v1/batch', { commands })}>
            {words.makeAll}
          </Button>
        )}
        <DialogButton
          look="primary"
          icon="printer"
          disabled={made.length === 0}
          dialog={(close) => <SheetDialog title={words.sheet} stickers={made} onClose={close} />}
        >
          {words.sheet}
        </DialogButton>
      </div>
      <ul className="card list counter-rows">
        {stickers.map((sticker) => (
          <TableRow key={sticker.table_id} sticker={sticker} />
        ))}
      </ul>
    </>
  );
}

export function StickersScreen() {
  const words = useCounterWords().stickers;
  const may = useMay();
  const reading = useRead('GET /api/v1/stickers', {}, { when: may.manage });
  return (
    <SettingsPage>
      <p className="muted">{words.about}</p>
      {may.manage ? (
        <Loaded reading={reading}>{({ stickers }) => <Tables stickers={stickers} />}</Loaded>
      ) : (
        <Empty>{words.managersOnly}</Empty>
      )}
    </SettingsPage>
  );
}
