import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Columns } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { TournamentPage } from '../../tournaments/TournamentPage';
import { kinds } from '../parts/kinds';
import { CancelDialog } from './CancelDialog';
import type { SetupProps } from './change';
import { DetailsCard } from './DetailsCard';
import { PartCard } from './PartCard';
import { RegistrationCard } from './RegistrationCard';
import { RepeatDialog } from './RepeatDialog';
import { SaveTemplateDialog } from './SaveTemplateDialog';

function Setup({ tournament }: SetupProps) {
  const words = useText().formats.setup;
  const may = useMay();
  const { setup, status } = tournament;
  const isOver = status === 'finished' || status === 'cancelled';
  const repeat = (close: () => void) => <RepeatDialog setup={setup} onClose={close} />;
  const keep = (close: () => void) => <SaveTemplateDialog setup={setup} onClose={close} />;
  const cancel = (close: () => void) => <CancelDialog tournament={tournament} onClose={close} />;

  return (
    <Columns
      main={kinds.map((kind) => (
        <PartCard key={kind} kind={kind} tournament={tournament} />
      ))}
      side={
        <>
          <DetailsCard tournament={tournament} />
          {!isOver && <RegistrationCard tournament={tournament} />}
          {may.write && (
            <div className="row">
              <DialogButton icon="copy" dialog={repeat}>
                {words.repeat}
              </DialogButton>
              {may.manage && <DialogButton dialog={keep}>{words.keep}</DialogButton>}
              {!isOver && (
                <DialogButton look="danger" dialog={cancel}>
                  {words.cancel}
                </DialogButton>
              )}
            </div>
          )}
        </>
      }
    />
  );
}

export function SetupScreen({ params }: { params: { id: string } }) {
  return (
    <TournamentPage id={params.id} tab="setup">
      {(tournament) => <Setup tournament={tournament} />}
    </TournamentPage>
  );
}
