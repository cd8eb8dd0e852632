import { usePages } from '../../api/pages';
import { useText } from '../../text';
import { Listed } from '../../ui/Loaded';
import { Accounts } from './Accounts';
import { BooksPage } from './BooksPage';

export function BalancesScreen() {
  const t = useText();
  const pages = usePages('GET /api/v1/journal/balances', { limit: 200 }, { cursor: 'after' });
  return (
    <BooksPage>
      <Listed pages={pages} items={(page) => page.accounts} empty={t.audit.noAccounts}>
        {(accounts) => (
          <div className="card">
            <Accounts
              legs={accounts.map(({ name, balance, ...rest }) => ({
                ...rest,
                account: name,
                amount: balance,
              }))}
            />
          </div>
        )}
      </Listed>
    </BooksPage>
  );
}
