import { Link } from 'wouter';
import { usePages } from '../../../api/pages';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Card, Columns } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { Meaning } from '../../proof/Meaning';
import { useMay } from '../../staff/caller';
import { BooksTabs } from '../BooksTabs';
import { CheckpointNow } from './Checkpoints';
import { Exports } from './Exports';

function Closes() {
  const words = useText().books.closes;
  const format = useFormat();
  const pages = usePages('GET /api/v1/closes', {}, { cursor: 'before' });
  return (
    <Listed pages={pages} items={(page) => page.closes} empty={words.none}>
      {(closes) => (
        <ol className="card list" aria-label={words.title}>
          {closes.map(({ day, position, closed }) => (
            <li key={day}>
              <Link href={`/books/days/${day}`} className="item">
                <div>
                  <strong>{format.longDay(day)}</strong>
                  <p className="muted">{words.at(position)}</p>
                </div>
                <span className="muted">{words.events(format.number(closed.events))}</span>
              </Link>
            </li>
          ))}
        </ol>
      )}
    </Listed>
  );
}

export function ClosesScreen() {
  const { checkpoint, exports } = useText().books;
  const may = useMay();
  return (
    <BooksTabs>
      <Columns
        main={<Closes />}
        side={
          <>
            <CheckpointNow />
            {may.inspect && (
              <Card title={exports.title}>
                <Exports />
              </Card>
            )}
            <Meaning of={checkpoint} />
          </>
        }
      />
    </BooksTabs>
  );
}
