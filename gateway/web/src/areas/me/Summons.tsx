import type { cash, lobby, waitlist } from '@api';
import { useEffect, useRef } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Countdown } from '../../ui/clocks';
import { announce } from '../../ui/toasts';
import { answerCall, answerOffer, calledEntry } from './night';

/** Turns the seat down, and keeps the place in line. */
export function PassButton({ entry }: { entry: waitlist.EntryView }) {
  const t = useText().lobby.call;
  return (
    <Button onPress={() => answerCall(entry, 'pass').then(() => announce(t.passed))}>
      {t.pass}
    </Button>
  );
}

function CallAnswers({ entry }: { entry: waitlist.EntryView }) {
  const t = useText().lobby;
  const leave = () => answerCall(entry, 'decline').then(() => announce(t.list.left(entry.game)));
  return (
    <>
      <Button look="primary" onPress={() => answerCall(entry, 'on_my_way')}>
        {t.call.onMyWay}
      </Button>
      <PassButton entry={entry} />
      <Button look="danger" onPress={leave}>
        {t.list.leaveTheList}
      </Button>
    </>
  );
}

function OfferAnswers() {
  const t = useText().lobby.change;
  return (
    <>
      <Button look="primary" onPress={() => answerOffer('accept')}>
        {t.accept}
      </Button>
      <Button onPress={() => answerOffer('decline').then(() => announce(t.declined))}>
        {t.decline}
      </Button>
    </>
  );
}

/** A call or an offer of another seat. It takes the whole screen until it is answered. */
export function Summons({ night, hold }: { night: lobby.MyNight; hold: cash.HoldView }) {
  const t = useText().lobby;
  const entry = calledEntry(night);
  const title = entry ? t.call.title : t.change.offered;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = title;
    heading.current?.focus();
  }, [title]);

  return (
    <section className="summons" aria-label={title}>
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p>{hold.game}</p>
        <strong>{t.place(hold.table_number, hold.seat)}</strong>
        {hold.until && (
          <p className="summons-clock">
            {t.call.answerWithin} <Countdown until={hold.until} />
          </p>
        )}
      </div>
      {entry ? <CallAnswers entry={entry} /> : <OfferAnswers />}
    </section>
  );
}
