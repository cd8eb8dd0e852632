import type { terms } from '@api';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card, Columns, Page } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { Stepper } from '../Stepper';
import { Catalogue, type Ware } from './Catalogue';
import { MemberButton, type Member } from './MemberButton';
import { Proforma } from './Proforma';
import { CouponButton, DiscountButton } from './reductions';

type Basket = (Ware & { quantity: number })[];

const keyOf = (ware: Ware) => JSON.stringify(ware.line);

function withMore(basket: Basket, ware: Ware, more: number): Basket {
  const isIt = (held: Ware) => keyOf(held) === keyOf(ware);
  return (basket.some(isIt) ? basket : [...basket, { ...ware, quantity: 0 }])
    .map((held) => (isIt(held) ? { ...held, quantity: held.quantity + more } : held))
    .filter((held) => held.quantity > 0);
}

export function SaleScreen() {
  const words = useText().till.sale;
  const [, navigate] = useLocation();
  const [basket, setBasket] = useState<Basket>([]);
  const [member, setMember] = useState<Member | null>(null);
  const [coupon, setCoupon] = useState<string | null>(null);
  const [discount, setDiscount] = useState<terms.Discount | null>(null);

  const add = (ware: Ware, more = 1) => setBasket((held) => withMore(held, ware, more));
  const sale = {
    lines: basket.map(({ line, quantity }) => ({ ...line, quantity })),
    player_id: member?.id,
    coupon,
    manual_discount: discount,
  };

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
              <CouponButton isSet={coupon !== null} onChange={setCoupon} />
              <DiscountButton isSet={discount !== null} onChange={setDiscount} />
            </div>
            <ul className="list">
              {basket.map((held) => (
                <li key={keyOf(held)} className="item">
                  <div>
                    <strong>{held.name}</strong>
                    <p className="muted">{held.price}</p>
                  </div>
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
