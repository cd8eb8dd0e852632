import type { terms } from '@api';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { needsApproval } from '../../../api/approval';
import { call } from '../../../api/call';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card, Columns, Page } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { facts, useWords } from '../../offers/words';
import { WalletBalance } from '../invoice/TenderFields';
import { Stepper } from '../Stepper';
import { Catalogue, type Ware } from './Catalogue';
import { MemberButton, type Member } from './MemberButton';
import { Proforma } from './Proforma';
import { CouponButton, DiscountButton, LineDiscountButton } from './reductions';

type Basket = (Ware & { quantity: number; discount?: terms.Discount | null })[];

const keyOf = (ware: Ware) => JSON.stringify(ware.line);

function withMore(basket: Basket, ware: Ware, more: number): Basket {
  const isIt = (held: Ware) => keyOf(held) === keyOf(ware);
  return (basket.some(isIt) ? basket : [...basket, { ...ware, quantity: 0 }])
    .map((held) => (isIt(held) ? { ...held, quantity: held.quantity + more } : held))
    .filter((held) => held.quantity > 0);
}

export function SaleScreen() {
  const words = useText().till.sale;
  const offerWords = useWords();
  const [, navigate] = useLocation();
  const [basket, setBasket] = useState<Basket>([]);
  const [member, setMember] = useState<Member | null>(null);
  const [coupon, setCoupon] = useState<string | null>(null);
  const [discount, setDiscount] = useState<terms.Discount | null>(null);

  const add = (ware: Ware, more = 1) => setBasket((held) => withMore(held, ware, more));
  const discountLine = (ware: Ware, discount: terms.Discount | null) =>
    setBasket(basket.map((held) => (held === ware ? { ...held, discount } : held)));
  const sale = {
    lines: basket.map(({ line, quantity, discount }) => ({ ...line, quantity, discount })),
    player_id: member?.id,
    coupon,
    manual_discount: discount,
  };

  /** Tries it first, so that its dialog can say why it does not apply. */
  async function applyCoupon(code: string | null) {
    if (code !== null && basket.length > 0) {
      await call('POST /api/v1/invoices', { ...sale, coupon: code }, { dryRun: true }).catch(
        (error: unknown) => {
          if (!needsApproval(error)) throw error;
        },
      );
    }
    setCoupon(code);
  }

  async function charge() {
    const { id } = await send('POST /api/v1/invoices', sale);
    navigate(`/invoices/${id}?pay`, { replace: true });
  }

  return (
    <Page title={words.title} back="/invoices">
      <Columns
        main={<Catalogue forMember={member !== null} onPick={add} />}
        side={
          <Card title={words.proforma}>
            <div className="row">
              <MemberButton name={member?.name} onChange={setMember} />
              <CouponButton isSet={coupon !== null} onChange={applyCoupon} />
              <DiscountButton isSet={discount !== null} onChange={setDiscount} />
            </div>
            {member && <WalletBalance playerId={member.id} />}
            <ul className="list">
              {basket.map((held) => (
                <li key={keyOf(held)} className="item">
                  <div>
                    <strong>{held.name}</strong>
                    <p className="muted">
                      {facts(held.price, held.discount && offerWords.discount(held.discount))}
                    </p>
                  </div>
                  {!held.line.pay_with && (
                    <LineDiscountButton
                      name={held.name}
                      isSet={Boolean(held.discount)}
                      onChange={(given) => discountLine(held, given)}
                    />
                  )}
                  <Stepper
                    name={held.name}
                    value={held.quantity}
                    max={10_000}
                    onChange={(quantity) => add(held, quantity - held.quantity)}
                  />
                </li>
              ))}
            </ul>
            {basket.length > 0 ? <Proforma sale={sale} /> : <Empty>{words.empty}</Empty>}
            <Button look="primary" disabled={basket.length === 0} onPress={charge}>
              {words.charge}
            </Button>
          </Card>
        }
      />
    </Page>
  );
}
