import { useState } from 'react';
import { useText } from '../../../text';
import { CheckField } from '../../../ui/fields';
import { Empty } from '../../../ui/Notice';
import { EntrantPicker } from '../EntrantPicker';
import type { Entrant } from '../entrants';
import { FlowDialog } from '../FlowDialog';
import { FlowButton } from '../Flows';
import { useTournament } from '../useTournament';
import { AddOnAllDialog } from './AddOnAllDialog';
import { ExtraForm } from './ExtraForm';
import { eligibility, type Extra } from './extras';

interface Props {
  kind: Extra;
  /** Asked for, unless told. */
  player?: Entrant;
  onClose: () => void;
}

/** Sells a rebuy or an add-on in two taps: who, and confirm. */
export function ExtraFlow({ kind, player: given, onClose }: Props) {
  const t = useText();
  const words = t.tournaments.extras;
  const terms = useTournament().setup.pricing[kind];
  const [player, setPlayer] = useState(given);
  // A count goes stale with every hand, so whoever was over the limit may be under it by now.
  const [showsLarge, setShowsLarge] = useState(false);
  const offered = showsLarge ? ['yes', 'stack_too_large'] : ['yes'];
  const name = t.tournaments.tickets.kinds[kind];

  return (
    <FlowDialog title={player ? `${name} · ${player.name}` : name} onClose={onClose}>
      {!terms ? (
        <Empty>{t.refusals.not_for_sale}</Empty>
      ) : player ? (
        <ExtraForm
          kind={kind}
          terms={terms}
          player={player}
          onBack={() => setPlayer(undefined)}
          onDone={onClose}
        />
      ) : (
        <>
          <div className="row">
            {kind === 'addon' && (
              <FlowButton
                label={words.all}
                icon="people"
                flow={(close) => <AddOnAllDialog terms={terms} onClose={close} />}
              />
            )}
            {terms.max_stack !== null && (
              <CheckField label={words.showLarge} value={showsLarge} onChange={setShowsLarge} />
            )}
          </div>
          <EntrantPicker
            among="remaining"
            offers={(one) => offered.includes(eligibility(one, kind))}
            empty={words.nobody}
            onPick={setPlayer}
          />
        </>
      )}
    </FlowDialog>
  );
}
