import type { formats, tournament } from '@api';
import { useRead } from '../../../../api/read';
import { useText } from '../../../../text';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { CheckField } from '../../../../ui/fields';
import { Loaded } from '../../../../ui/Loaded';
import { Empty } from '../../../../ui/Notice';
import { NumberField } from '../../../../ui/NumberField';
import { useDraft } from '../../../../ui/useDraft';
import { likelyField, mostChips, mostPlayers, usualChips } from '../editor';
import { BlindsTable } from './BlindsTable';

type Asked = 'players' | 'starting_chips' | 'hours' | 'level_minutes' | 'smallest_chip';
type Answers = Record<Asked, number | null> & { antes: boolean };

const ranges: Record<Asked, { min: number; max: number }> = {
  players: { min: 2, max: mostPlayers },
  starting_chips: { min: 20, max: mostChips },
  hours: { min: 0.5, max: 100 },
  level_minutes: { min: 1, max: 180 },
  smallest_chip: { min: 1, max: 1_000_000 },
};

/** Null until the three that are needed are given, and in range. */
function requestFor(answers: Answers): formats.ProposeBlinds | null {
  const inRange = (asked: Asked) => {
    const value = answers[asked];
    return value !== null && value >= ranges[asked].min && value <= ranges[asked].max && value;
  };
  const [players, starting_chips, hours] = [
    inRange('players'),
    inRange('starting_chips'),
    inRange('hours'),
  ];
  if (!players || !starting_chips || !hours) return null;
  const { level_minutes, smallest_chip, antes } = answers;
  const minutes = Math.round(hours * 60);
  return { players, starting_chips, minutes, level_minutes, smallest_chip, antes };
}

type Take = (blinds: formats.Blinds) => void;

function Proposal({ request, onTake }: { request: formats.ProposeBlinds; onTake: Take }) {
  const words = useText().formats.blinds.wizard;
  const shown = useRead('GET /api/v1/formats/blinds', request, { steady: true });
  // The last proposal covers the wait for this one, and must not be taken for it.
  const { data: fresh } = useRead('GET /api/v1/formats/blinds', request);
  return (
    <Loaded reading={shown}>
      {({ steps }) => (
        <>
          <BlindsTable steps={steps} />
          <p className="muted">{words.spare}</p>
          <div className="form-buttons">
            <Button look="primary" disabled={!fresh} onPress={() => fresh && onTake(fresh)}>
              {words.take}
            </Button>
          </div>
        </>
      )}
    </Loaded>
  );
}

interface Props {
  tournament?: tournament.TournamentView;
  onTake: Take;
  onClose: () => void;
}

/** Proposes blinds for a field, a stack and a length of evening, as those are typed. */
export function WizardDialog({ tournament, onTake, onClose }: Props) {
  const t = useText();
  const words = t.formats.blinds.wizard;
  const [answers, bind] = useDraft<Answers>({
    players: likelyField(tournament),
    starting_chips: tournament?.setup.chips.starting_chips ?? usualChips,
    hours: 4,
    level_minutes: null,
    smallest_chip: null,
    antes: true,
  });
  const request = requestFor(answers);
  const ask = (asked: Asked) => ({ ...ranges[asked], ...bind(asked) });

  function take(blinds: formats.Blinds) {
    onTake(blinds);
    onClose();
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <div className="stack part-editor">
        <div className="short-fields">
          <NumberField label={words.players} {...ask('players')} />
          <NumberField label={t.formats.chips.starting} {...ask('starting_chips')} />
          <NumberField label={words.hours} step={0.25} {...ask('hours')} />
          <NumberField label={t.fields.level_minutes} {...ask('level_minutes')} />
          <NumberField label={t.fields.smallest_chip} {...ask('smallest_chip')} />
        </div>
        <p className="muted">{words.hint}</p>
        <CheckField label={words.antes} {...bind('antes')} />
      </div>
      {request ? <Proposal request={request} onTake={take} /> : <Empty>{words.needs}</Empty>}
    </Dialog>
  );
}
