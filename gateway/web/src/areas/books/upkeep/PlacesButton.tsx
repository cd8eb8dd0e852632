import type { upkeep } from '@api';
import { useRead } from '../../../api/read';
import { sendOnce } from '../../../api/send';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { useMay } from '../../staff/caller';

function PlacesForm({ settings, onSaved }: { settings: upkeep.Settings; onSaved: () => void }) {
  const t = useText();
  const words = t.upkeep.places;
  const [draft, bind] = useDraft({
    backup_folder: settings.backup_folder ?? '',
    keep: settings.keep as number | null,
    checkpoint_folder: settings.checkpoint_folder ?? '',
    checkpoint_webhook: settings.checkpoint_webhook ?? '',
  });
  const verbatim = { maxLength: 1000, autoCapitalize: 'off', spellCheck: false };

  async function save() {
    await sendOnce('PUT /api/v1/upkeep', draft);
    announce(words.saved);
    onSaved();
  }

  return (
    <Form submit={t.common.save} onSubmit={save}>
      <TextField label={words.backupFolder} {...verbatim} {...bind('backup_folder')} />
      <p className="muted">{words.backupHint}</p>
      <NumberField label={words.keep} required min={1} max={1000} {...bind('keep')} />
      <TextField label={words.checkpointFolder} {...verbatim} {...bind('checkpoint_folder')} />
      <TextField
        label={words.webhook}
        inputMode="url"
        {...verbatim}
        {...bind('checkpoint_webhook')}
      />
      <p className="muted">{words.checkpointHint}</p>
    </Form>
  );
}

function PlacesDialog({ onClose }: { onClose: () => void }) {
  const reading = useRead('GET /api/v1/upkeep', {});
  return (
    <Dialog title={useText().upkeep.places.title} onClose={onClose}>
      <Loaded reading={reading}>
        {/* What was held from an earlier opening gives way to what has been set since. */}
        {(settings) => (
          <PlacesForm key={JSON.stringify(settings)} settings={settings} onSaved={onClose} />
        )}
      </Loaded>
    </Dialog>
  );
}

/** An owner's choice of where backups and checkpoints go. */
export function PlacesButton({ isUrgent = false }) {
  const words = useText().upkeep.places;
  if (!useMay().own) return null;
  return (
    <DialogButton
      look={isUrgent ? 'primary' : undefined}
      dialog={(close) => <PlacesDialog onClose={close} />}
    >
      {words.title}
    </DialogButton>
  );
}
