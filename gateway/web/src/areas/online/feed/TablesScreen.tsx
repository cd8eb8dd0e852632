import type { feed } from '@api';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { usePages } from '../../../api/pages';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { Listed } from '../../../ui/Loaded';
import { Table } from '../../../ui/Table';
import { handPath } from '../paths';
import { stakesOf, useWords } from '../words';
import { FeedPage } from './FeedPage';

function FindHand({ feed_id }: { feed_id: string }) {
  const words = useWords().tables;
  const [, go] = useLocation();
  const [text, setText] = useState('');
  const [, number] = /^#?(\d{1,15})$/.exec(text.trim()) ?? [];
  return (
    <form
      className="pair threshold"
      onSubmit={(event) => {
        event.preventDefault();
        if (number) go(handPath(feed_id, number));
      }}
    >
      <TextField label={words.handNumber} inputMode="numeric" value={text} onChange={setText} />
      <button className="button" disabled={!number}>
        {words.find}
      </button>
    </form>
  );
}

function Tables({ feed_id }: { feed_id: string }) {
  const t = useText();
  const words = useWords();
  const { number, moment, inCurrency } = useFormat();
  const pages = usePages('GET /api/v1/feeds/{feed_id}/tables', { feed_id }, { cursor: 'before' });
  const name = (table: feed.TableView) => (
    <>
      {table.name ?? table.number}
      <p className="muted">{stakesOf(table.stakes, inCurrency(table.currency))}</p>
    </>
  );
  const last = ({ last_hand, last_hand_at }: feed.TableView) =>
    last_hand !== null && (
      <>
        <Link className="opens" href={handPath(feed_id, last_hand)}>
          {last_hand}
        </Link>
        {last_hand_at && <p className="muted">{moment(last_hand_at)}</p>}
      </>
    );
  return (
    <Listed pages={pages} items={(page) => page.tables} empty={words.tables.none}>
      {(tables) => (
        <div className="card">
          <Table
            rows={tables}
            keyOf={(table) => String(table.number)}
            columns={[
              { title: t.fields.table_id, names: true, cell: name },
              { title: words.hands, cell: (table) => number(table.hands) },
              { title: words.tables.lastHand, cell: last },
            ]}
          />
        </div>
      )}
    </Listed>
  );
}

export function TablesScreen({ params }: { params: { id: string } }) {
  return (
    <FeedPage id={params.id}>
      {({ id }) => (
        <>
          <FindHand feed_id={id} />
          <Tables feed_id={id} />
        </>
      )}
    </FeedPage>
  );
}
