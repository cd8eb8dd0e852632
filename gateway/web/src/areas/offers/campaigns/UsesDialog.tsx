import type { offers } from '@api';
import { Link } from 'wouter';
import { usePages } from '../../../api/pages';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { Figures } from '../../../ui/figures';
import { Listed } from '../../../ui/Loaded';

export function UsesDialog({
  campaign,
  onClose,
}: {
  campaign: offers.Campaign;
  onClose: () => void;
}) {
  const t = useText();
  const { campaigns } = t.offers;
  const { money, moment } = useFormat();
  const pages = usePages(
    'GET /api/v1/campaigns/{campaign_id}/uses',
    { campaign_id: campaign.id },
    { cursor: 'before' },
  );
  return (
    <Dialog title={campaign.name} onClose={onClose}>
      <Figures figures={[[campaigns.given, money(campaign.given)]]} />
      <Listed pages={pages} items={(page) => page.uses} empty={campaigns.unused}>
        {(uses) => (
          <ul className="list">
            {uses.map(({ invoice_id, at, amount }) => (
              <li key={invoice_id} className="item">
                <div>{moment(at)}</div>
                <strong className="amount">{money(amount)}</strong>
                <Link className="button" href={`/invoices/${invoice_id}`}>
                  {t.takings.invoice}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </Dialog>
  );
}
