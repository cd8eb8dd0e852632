import type { invoice } from '@api';
import { useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { usePages } from '../../api/pages';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { Card, Columns, Page } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { useMay } from '../staff/caller';
import { InvoiceList } from './InvoiceList';

function Invoices({ request, empty }: { request: invoice.ListInvoices; empty: string }) {
  const pages = usePages('GET /api/v1/invoices', request, {
    cursor: 'before',
    live: request,
    steady: true,
  });
  return (
    <Listed pages={pages} items={(page) => page.invoices} empty={empty}>
      {(invoices) => <InvoiceList invoices={invoices} />}
    </Listed>
  );
}

export function TillScreen() {
  const { title, list, sale } = useText().till;
  const may = useMay();
  const [search] = useSearchParams();
  const player_id = search.get('player');
  const [typed, setTyped] = useState('');
  const receipt_number = typed.trim().toUpperCase() || null;

  return (
    <Page
      title={title}
      subtitle={player_id && list.onePlayer}
      actions={
        <>
          {player_id && (
            <Link href="/invoices" className="button">
              {list.everyone}
            </Link>
          )}
          {may.write && (
            <Link href="/invoices/new" className="button" data-look="primary">
              <Icon name="plus" />
              {sale.title}
            </Link>
          )}
        </>
      }
    >
      <Columns
        main={
          <Card title={list.unpaid}>
            <Invoices request={{ player_id, unpaid: true }} empty={list.noneUnpaid} />
          </Card>
        }
        side={
          <Card title={list.recent}>
            <TextField
              label={list.find}
              type="search"
              maxLength={40}
              value={typed}
              onChange={setTyped}
            />
            <Invoices request={{ player_id, receipt_number, limit: 20 }} empty={list.none} />
          </Card>
        }
      />
    </Page>
  );
}
