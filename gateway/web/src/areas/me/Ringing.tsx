import type { cash } from '@api';
import { useEffect } from 'react';
import { useStore } from '../../base/store';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import { audible, useUnlockedByTap } from '../../ui/sound';
import { ring } from './bell';
import { awaitsAnswer } from './night';

const repeatMs = 5000;

/** Rings once for a must-move, and for a call until it is answered. Says when it could not. */
export function Ringing({ hold }: { hold: cash.HoldView | null | undefined }) {
  const t = useText();
  const insists = Boolean(hold && awaitsAnswer(hold));
  const news = hold && (insists || hold.kind === 'must_move') ? hold.since : null;

  useUnlockedByTap();
  useEffect(() => {
    if (!news) return undefined;
    ring();
    if (!insists) return undefined;
    const timer = window.setInterval(ring, repeatMs);
    return () => window.clearInterval(timer);
  }, [news, insists]);

  // Safari makes no click of a tap on plain text.
  return useStore(audible) ? null : (
    <button type="button" className="button sound-hint">
      <Icon name="info" />
      {t.lobby.soundOff}
    </button>
  );
}
