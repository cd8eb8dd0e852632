import type { rental } from '@api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/pages';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Badge } from '../../ui/figures';
import { Card, Columns, Page } from '../../ui/layout';
import { Listed, Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { useMay } from '../staff/caller';
import { ForfeitDialog, ReturnDialog } from './endings';
import { RentDialog } from './RentDialog';
import { useWords } from './words';

const joined = (facts: (string | false | null)[]) => facts.filter(Boolean).join(' · ');

function Row({ rental, children }: { rental: rental.RentalView; children: ReactNode }) {
  const t = useText();
  const w = useWords();
  const { money, moment } = useFormat();
  const { name, quantity, table, deposit, forfeited, invoice_id } = rental;
  return (
    <li className="item wraps" aria-label={name}>
      <div style={{ minWidth: '11rem' }}>
        <strong>{quantity > 1 ? `${quantity} × ${name}` : name}</strong>
        <p className="muted">
          {joined([
            rental.player_name,
            table && t.hall.named(table),
            rental.note,
            moment(rental.ended_at ?? rental.rented_at),
            deposit > 0 && `${w.deposit} ${money(deposit)}`,
            forfeited > 0 && w.kept(money(forfeited)),
            rental.reason,
          ])}
        </p>
      </div>
      <div className="row">
        {invoice_id && rental.is_unpaid && (
          <Link href={`/invoices/${invoice_id}`} className="button">
            {w.payFee}
          </Link>
        )}
        {children}
      </div>
    </li>
  );
}

function Things({ things }: { things: rental.RentableView[] }) {
  const w = useWords();
  const { money } = useFormat();
  const may = useMay();
  return (
    <Card title={w.rack}>
      {things.length === 0 && (
        <Empty>
          {w.noRack} <Link href="/settings/rentals">{w.setUp}</Link>
        </Empty>
      )}
      <ul className="list">
        {things.map((thing) => (
          <li key={thing.id} className="item" aria-label={thing.name}>
            <div>
              <strong>{thing.name}</strong>
              <p className="muted">
                {joined([
                  w.left(thing.available, thing.count),
                  thing.fee > 0 && `${w.fee} ${money(thing.fee)}`,
                  thing.deposit > 0 && `${w.deposit} ${money(thing.deposit)}`,
                ])}
              </p>
            </div>
            {may.write && (
              <DialogButton
                look="primary"
                disabled={thing.available === 0}
                dialog={(close) => <RentDialog thing={thing} onClose={close} />}
              >
                {w.rent}
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Out({ rentals }: { rentals: rental.RentalView[] }) {
  const w = useWords();
  const may = useMay();
  return (
    <Card title={w.out}>
      {rentals.length === 0 && <Empty>{w.noneOut}</Empty>}
      <ul className="list">
        {rentals.map((rental) => (
          <Row key={rental.id} rental={rental}>
            {may.write && (
              <>
                <DialogButton dialog={(close) => <ReturnDialog rental={rental} onClose={close} />}>
                  {w.takeBack}
                </DialogButton>
                <DialogButton
                  look="danger"
                  dialog={(close) => <ForfeitDialog rental={rental} onClose={close} />}
                >
                  {w.forfeit}
                </DialogButton>
              </>
            )}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Ended() {
  const w = useWords();
  const pages = usePages('GET /api/v1/rentals', { limit: 20 }, { cursor: 'before' });
  const ended = (page: rental.RentalPage) => page.rentals.filter(({ status }) => status !== 'out');
  return (
    <Card title={w.ended}>
      <Listed pages={pages} items={ended} empty={w.noneEnded}>
        {(rentals) => (
          <ul className="list">
            {rentals.map((rental) => (
              <Row key={rental.id} rental={rental}>
                <Badge tone={rental.status === 'forfeited' ? 'warning' : undefined}>
                  {w.statuses[rental.status]}
                </Badge>
              </Row>
            ))}
          </ul>
        )}
      </Listed>
    </Card>
  );
}

export function RentalsScreen() {
  const t = useText();
  const w = useWords();
  const { money } = useFormat();
  const reading = useLive('GET /api/v1/rentables', {});
  return (
    <Page title={t.rental.title} subtitle={reading.data && w.held(money(reading.data.held))}>
      <Loaded reading={reading}>
        {({ rentables, out }) => (
          <>
            <Columns
              main={<Out rentals={out} />}
              side={<Things things={rentables.filter(({ is_active }) => is_active)} />}
            />
            <Ended />
          </>
        )}
      </Loaded>
    </Page>
  );
}
