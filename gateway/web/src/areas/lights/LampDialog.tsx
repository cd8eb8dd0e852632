import type { lights } from '@api';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { optionsOf, SelectField, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';
import { useDraft, type Bind } from '../../ui/useDraft';
import { literal } from './literal';
import { useWords } from './words';

interface Props {
  lamp: lights.LampView;
  lights: lights.Lights;
  onClose: () => void;
}

type Texts = Record<keyof lights.Templates, string>;

const textsOf = (templates?: lights.Templates | null): Texts => ({
  topic: templates?.topic ?? '',
  on: templates?.on ?? '',
  off: templates?.off ?? '',
  online_topic: templates?.online_topic ?? '',
  online: templates?.online ?? '',
});

const orAbsent = (text: string) => (text === '' ? null : text);

function TemplateFields({ bind }: { bind: Bind<Texts> }) {
  const words = useWords().templates;
  return (
    <>
      <p className="muted">{words.about}</p>
      <TextField label={words.topic} required {...literal} {...bind('topic')} />
      <TextField label={words.on} required {...literal} {...bind('on')} />
      <TextField label={words.off} required {...literal} {...bind('off')} />
      <TextField label={words.online_topic} {...literal} {...bind('online_topic')} />
      <TextField label={words.online} {...literal} {...bind('online')} />
    </>
  );
}

export function LampDialog({ lamp, lights: { lamps, presets }, onClose }: Props) {
  const t = useText();
  const words = useWords();
  const { table_id, table_name: name } = lamp;
  // A hall's relays are mostly of one kind.
  const model = lamp.wiring ?? lamps.filter((each) => each.wiring).pop()?.wiring;
  const [{ relay, device, channel }, bind] = useDraft<{
    relay: lights.Relay;
    device: string;
    channel: number | null;
  }>({
    relay: model?.relay ?? 'tasmota',
    device: lamp.wiring?.device ?? '',
    channel: lamp.wiring?.channel ?? 1,
  });
  const preset = presets.find((each) => each.relay === model?.relay) ?? presets[0];
  const [texts, bindText] = useDraft(textsOf(model?.templates ?? preset?.templates));
  const rival = lamps.find(
    ({ table_id: other, wiring }) =>
      other !== table_id &&
      relay !== 'custom' &&
      wiring?.relay === relay &&
      wiring.device === device.trim() &&
      wiring.channel === channel,
  );

  function save() {
    const templates = {
      ...texts,
      online_topic: orAbsent(texts.online_topic),
      online: orAbsent(texts.online),
    };
    return send('PUT /api/v1/lights/tables/{table_id}', {
      table_id,
      relay,
      device,
      channel: channel ?? undefined,
      templates: relay === 'custom' ? templates : undefined,
    });
  }

  async function remove(was: lights.Wiring) {
    await send('DELETE /api/v1/lights/tables/{table_id}', { table_id });
    announce(words.removed(name), () =>
      send('PUT /api/v1/lights/tables/{table_id}', { table_id, ...was }),
    );
    onClose();
  }

  const was = lamp.wiring;
  return (
    <FormDialog
      title={words.lampOf(name)}
      submit={t.common.save}
      onSubmit={rival ? null : save}
      onClose={onClose}
      aside={
        was && (
          <Button look="danger" onPress={() => remove(was)}>
            {t.common.remove}
          </Button>
        )
      }
    >
      <SelectField label={words.relay} options={optionsOf(words.relays)} {...bind('relay')} />
      <div className="fields">
        <TextField label={words.device} required maxLength={100} {...literal} {...bind('device')} />
        <NumberField label={words.channel} required min={1} max={64} {...bind('channel')} />
      </div>
      {relay === 'custom' ? (
        <TemplateFields bind={bindText} />
      ) : (
        <p className="muted">{words.deviceHints[relay]}</p>
      )}
      {rival && <Notice tone="warning">{words.taken(rival.table_name)}</Notice>}
    </FormDialog>
  );
}
