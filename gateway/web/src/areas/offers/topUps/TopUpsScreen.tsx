import type { offers } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { SettingsPage } from '../../settings/SettingsPage';
import { Offer } from '../Offer';
import { facts, useWords } from '../words';
import { TopUpOfferDialog } from './TopUpOfferDialog';

function TopUpOffer({ offer }: { offer: offers.TopUpOffer }) {
  const t = useText();
  const { topUps } = t.offers;
  const { brief } = useFormat();
  const words = useWords();
  return (
    <Offer
      offer={offer}
      facts={facts(
        topUps.gives(words.size(offer.bonus), brief(offer.min_amount)),
        offer.bonus_days !== null && topUps.lasts(offer.bonus_days),
        offer.tokens > 0 && t.wallets.counts.tokens(offer.tokens),
      )}
      setActive={(is_active) =>
        send('PUT /api/v1/top-up-offers/{offer_id}', { offer_id: offer.id, is_active })
      }
    />
  );
}

export function TopUpsScreen() {
  const { about, add, none } = useText().offers.topUps;
  return (
    <SettingsPage
      add={{ about, label: add, dialog: (close) => <TopUpOfferDialog onClose={close} /> }}
    >
      <Loaded reading={useRead('GET /api/v1/top-up-offers', {})}>
        {({ offers }) =>
          offers.length > 0 ? (
            <ul className="card list">
              {offers.map((offer) => (
                <TopUpOffer key={offer.id} offer={offer} />
              ))}
            </ul>
          ) : (
            <Empty>{none}</Empty>
          )
        }
      </Loaded>
    </SettingsPage>
  );
}
