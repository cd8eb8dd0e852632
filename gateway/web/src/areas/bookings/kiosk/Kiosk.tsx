import type { booking } from '@api';
import { useEffect, useState } from 'react';
import { isRefused } from '../../../api/failures';
import { usePolled } from '../../../api/poll';
import { sendOnce } from '../../../api/send';
import { Frame } from '../../../app/Frame';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Icon } from '../../../ui/Icon';
import { Loaded } from '../../../ui/Loaded';
import { Explained, Notice } from '../../../ui/Notice';
import { Identified } from '../../staff/Identified';
import { useKeptAwake, useKeptCurrent } from '../../tv/unattended';
import { useWords } from '../words';
import './kiosk.css';
import { useCardReader } from './useCardReader';

type Answer = { tapped: booking.Tapped } | { error: unknown };

/** What one member chose or was told is gone before the next comes. */
function useFading<T>(afterMs: number) {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    const timer = window.setTimeout(() => setValue(null), afterMs);
    return () => window.clearTimeout(timer);
  }, [value, afterMs]);
  return [value, setValue] as const;
}

function Greeting({ tapped: { greeting, name, table, booked_at } }: { tapped: booking.Tapped }) {
  const w = useWords().kiosk;
  const { time } = useFormat();
  const isStarted = greeting === 'started' || greeting === 'checked_in';
  return (
    <div className="kiosk-face" data-tone={isStarted ? 'good' : 'warning'}>
      <Icon name={isStarted ? 'check' : 'info'} />
      <strong>{w.hello(name)}</strong>
      <p>{w.greetings[greeting](table ?? '')}</p>
      {isStarted && booked_at && <p>{w.bookedAt(time(booked_at))}</p>}
    </div>
  );
}

function Refusal({ error }: { error: unknown }) {
  const w = useWords().kiosk;
  return (
    <div className="kiosk-face" data-tone="refused">
      <Icon name="warning" />
      <strong>{isRefused(error, 'not_found') ? w.unknownCard : <Explained error={error} />}</strong>
      <p>{w.askAtDesk}</p>
    </div>
  );
}

function Invitation({ screen: { is_bound, tables } }: { screen: booking.KioskScreen }) {
  const t = useText();
  const w = useWords().kiosk;
  const format = useFormat();
  const [first] = tables;
  const own = is_bound ? first : undefined;
  return (
    <div className="kiosk-face">
      <Icon name="cards" />
      <strong>{w.offers[first?.offer ?? 'none']}</strong>
      {(!first || first.offer === 'kept') && <p>{w.ifYours}</p>}
      {!is_bound && first && <p>{w.orChoose}</p>}
      {own?.offer === 'free' && <p>{t.hall.perHour(format.brief(own.rate_now))}</p>}
      {own?.offer === 'free' && own.booked_at && <p>{w.bookedAt(format.time(own.booked_at))}</p>}
    </div>
  );
}

function Stand({ screen }: { screen: booking.KioskScreen }) {
  const t = useText();
  const w = useWords().kiosk;
  const format = useFormat();
  const [answer, setAnswer] = useFading<Answer>(8000);
  const [chosenId, setChosenId] = useFading<string>(30_000);
  const own = screen.is_bound ? screen.tables[0] : undefined;

  useCardReader((card) => {
    setChosenId(null);
    sendOnce('POST /api/v1/kiosk/taps', { card, table_id: chosenId }).then(
      (tapped) => setAnswer({ tapped }),
      (error: unknown) => setAnswer({ error }),
    );
  });

  return (
    <div className="kiosk stack">
      <h1>{own ? t.hall.named(own.name) : screen.venue}</h1>
      <div aria-live="polite">
        {!answer && <Invitation screen={screen} />}
        {answer && 'tapped' in answer && <Greeting tapped={answer.tapped} />}
        {answer && 'error' in answer && <Refusal error={answer.error} />}
      </div>
      {!own && (
        <ul className="kiosk-tables">
          {screen.tables.map(({ id, name, type, rate_now, booked_at }) => (
            <li key={id}>
              <button
                type="button"
                aria-pressed={id === chosenId}
                onClick={() => {
                  setAnswer(null);
                  setChosenId(id === chosenId ? null : id);
                }}
              >
                <strong>
                  {name} {id === chosenId && <Icon name="check" />}
                </strong>
                <span>
                  {[type, t.hall.perHour(format.brief(rate_now))].filter(Boolean).join(' · ')}
                </span>
                {booked_at && <span>{w.freeUntil(format.time(booked_at))}</span>}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Screen() {
  const reading = usePolled('GET /api/v1/kiosk', {}, 3000);
  return <Loaded reading={reading}>{(screen) => <Stand screen={screen} />}</Loaded>;
}

/** The app as a tablet with a card reader shows it. */
export function Kiosk() {
  const w = useWords().kiosk;
  useKeptAwake();
  useKeptCurrent();
  return (
    <Frame>
      <Identified stranger={<Notice tone="refused">{w.revoked}</Notice>}>
        <Screen />
      </Identified>
    </Frame>
  );
}
