import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { QrCode } from '../../ui/QrCode';
import { TierHeld } from '../players/Tier';

/** The member's card: their tier, and the code that the desk finds them by. */
export function MyCode() {
  const { mine, cards } = useText().wallets;
  return (
    <Card title={mine.card}>
      <Loaded reading={useRead('GET /api/v1/me', {})}>
        {(me) => {
          const code = me.cards.find((card) => card.is_qr);
          return (
            <>
              {me.tier !== null && <TierHeld player={me} />}
              {code ? (
                <QrCode text={code.number} label={cards.code} />
              ) : (
                <Button look="primary" onPress={() => send('POST /api/v1/me/code', {})}>
                  {cards.makeCode}
                </Button>
              )}
              <p className="muted">{mine.codeHint}</p>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
