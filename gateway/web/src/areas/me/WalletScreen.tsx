import { Link } from 'wouter';
import { usePages } from '../../api/pages';
import { useLive } from '../../api/read';
import { useText } from '../../text';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Balances, Lots } from '../wallets/Balances';
import { Statement, stateOf } from '../wallets/Statement';
import { MyCode } from './MyCode';

function MyStatement() {
  const pages = usePages('GET /api/v1/me/wallet/statement', { limit: 20 }, { cursor: 'before' });
  return <Statement pages={pages} />;
}

export function WalletScreen() {
  const t = useText().wallets;
  const receipts = (
    <Link href="/me/wallet/receipts" className="button">
      {t.mine.receipts}
    </Link>
  );
  return (
    <Page title={t.title} actions={receipts}>
      <Loaded reading={useLive('GET /api/v1/me/wallet', {})}>
        {(held) => (
          <>
            <Balances held={held} />
            <MyCode />
            <Lots lots={held.lots} />
            <MyStatement key={stateOf(held)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
