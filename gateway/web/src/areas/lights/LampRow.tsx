import type { lights } from '@api';
import { sendOnce } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { announce } from '../../ui/toasts';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { useSwitch } from './byHand';
import { LampDialog } from './LampDialog';
import { useWords } from './words';

interface Props {
  lamp: lights.LampView;
  lights: lights.Lights;
  connection?: lights.Connection;
}

export function LampRow({ lamp, lights, connection }: Props) {
  const t = useText();
  const words = useWords();
  const format = useFormat();
  const may = useMay();
  const flip = useSwitch();
  const { table_id, table_name: name, wiring, is_lit, lit_until } = lamp;
  const relay = connection?.relays.find((each) => each.table_id === table_id);
  const isIdle = wiring && !lamp.in_play;
  const light = lit_until
    ? words.litUntil(format.time(lit_until))
    : is_lit
      ? words.lit
      : words.dark;

  async function test() {
    await sendOnce('POST /api/v1/lights/tables/{table_id}/test', { table_id });
    announce(words.tested(name));
  }

  return (
    <li className="item wraps lights-lamp" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p>
          {wiring
            ? facts(
                light,
                lamp.in_play && words.inPlay,
                relay && (relay.is_online ? words.online : words.offline),
              )
            : words.noLamp}
        </p>
        {wiring && <p className="muted">{lamp.topic}</p>}
      </div>
      <div className="row">
        {isIdle && may.write && (
          <Button icon="lamp" onPress={() => flip(lamp)}>
            {is_lit ? t.lights.off : t.lights.on}
          </Button>
        )}
        {isIdle && may.manage && <Button onPress={test}>{words.test}</Button>}
        {may.manage && (
          <DialogButton
            dialog={(close) => <LampDialog lamp={lamp} lights={lights} onClose={close} />}
          >
            {wiring ? words.change : words.setUp}
          </DialogButton>
        )}
      </div>
    </li>
  );
}
