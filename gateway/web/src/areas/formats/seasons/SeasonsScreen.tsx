import { Link } from 'wouter';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Icon } from '../../../ui/Icon';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { FormatsPage } from '../FormatsPage';
import { useLibrary } from '../useLibrary';
import { SeasonDialog } from './SeasonDialog';

export function SeasonsScreen() {
  const words = useText().formats.seasons;
  const may = useMay();
  const add = (
    <DialogButton look="primary" icon="plus" dialog={(close) => <SeasonDialog onClose={close} />}>
      {words.add}
    </DialogButton>
  );
  return (
    <FormatsPage about={words.about} actions={may.manage && add}>
      <Loaded reading={useLibrary()}>
        {({ seasons }) =>
          seasons.length > 0 ? (
            <ul className="card list">
              {seasons.map(({ id, name, best_of }) => (
                <li key={id}>
                  <Link href={`/tournaments/seasons/${id}`} className="item">
                    <div>
                      <strong>{name}</strong>
                      <p className="muted">{words.counts(best_of)}</p>
                    </div>
                    <Icon name="podium" />
                  </Link>
                </li>
              ))}
            </ul>
          ) : (
            <Empty>{words.none}</Empty>
          )
        }
      </Loaded>
    </FormatsPage>
  );
}
