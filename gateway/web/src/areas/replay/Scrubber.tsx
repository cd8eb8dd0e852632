import type { nights } from '@api';
import { useMemo } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import { markIcons } from '../audit/Mark';
import { pinsOf } from './moments';

/** As many pins as stand side by side on a phone. */
const stretches = 16;

const quarters = [0, 0.25, 0.5, 0.75, 1];

interface Props {
  moments: nights.Moment[];
  index: number;
  /** What a screen reader says of the moment. */
  reads: string;
  onMove: (index: number) => void;
}

/** Moments are evenly spaced, so a busy minute is as easy to land on as a quiet hour. */
export function Scrubber({ moments, index, reads, onMove }: Props) {
  const t = useText();
  const format = useFormat();
  const last = moments.length - 1;
  const pins = useMemo(() => pinsOf(moments, stretches), [moments]);
  const tiers = Math.max(0, ...pins.map(({ tier }) => tier + 1));
  const left = (at: number) => `${(100 * at) / Math.max(last, 1)}%`;
  const timeAt = (at: number) => moments[at] && format.time(moments[at].at);

  return (
    <div className="scrubber">
      <div className="scrubber-pins" style={{ height: `${tiers}em` }}>
        {pins.map(({ index: at, mark, tier }) => {
          const name = `${t.audit.marks[mark]}, ${timeAt(at) ?? ''}`;
          return (
            <button
              key={`${at} ${mark}`}
              type="button"
              tabIndex={-1}
              data-mark={mark}
              aria-label={name}
              title={name}
              style={{ left: left(at), bottom: `${tier}em` }}
              onClick={() => onMove(at)}
            >
              <Icon name={markIcons[mark]} />
            </button>
          );
        })}
      </div>
      <input
        type="range"
        aria-label={t.replay.scrubber}
        aria-valuetext={reads}
        max={last}
        value={index}
        onChange={(event) => onMove(event.target.valueAsNumber)}
      />
      <div className="scrubber-times muted" aria-hidden>
        {[...new Set(quarters.map((share) => Math.round(share * last)))].map((at) => (
          <span key={at} style={{ left: left(at), translate: `-${left(at)}` }}>
            {timeAt(at)}
          </span>
        ))}
      </div>
    </div>
  );
}
