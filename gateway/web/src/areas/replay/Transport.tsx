import type { nights } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { markIcons, marks } from '../audit/Mark';
import { markedWith } from './moments';
import { Scrubber } from './Scrubber';
import { useKeys } from './useKeys';
import { usePlayhead } from './usePlayhead';

interface Props {
  moments: nights.Moment[];
  /** The index of the moment that the screens are at. */
  shown: number;
  opening: number | null;
  onMove: (position: number) => void;
}

/** The clock, the scrubber, and the buttons and keys that move through a night. */
export function Transport({ moments, shown, opening, onMove }: Props) {
  const t = useText();
  const words = t.replay;
  const format = useFormat();
  const last = moments.length - 1;
  const { index, speed, isPlaying, moveTo, playOrPause, changeSpeed } = usePlayhead(
    shown,
    last,
    (to) => onMove(moments[to]?.position ?? 0),
  );
  const back = () => moveTo(index - 1);
  const on = () => moveTo(index + 1);
  const nextOf = (indexes: number[]) => indexes.find((other) => other > index);
  const previousOf = (indexes: number[]) => indexes.filter((other) => other < index).at(-1);
  useKeys({
    ArrowLeft: back,
    ArrowRight: on,
    'Shift+ArrowLeft': () => moveTo(previousOf(markedWith(moments))),
    'Shift+ArrowRight': () => moveTo(nextOf(markedWith(moments))),
    Home: () => moveTo(0),
    End: () => moveTo(last),
    Space: playOrPause,
  });

  const moment = moments[index];
  if (!moment) return null;
  const time = moment.position === opening ? words.start : format.time(moment.at);
  const count = words.moment(format.number(index + 1), format.number(moments.length));

  return (
    <section className="card replay-transport" aria-label={words.title}>
      <div className="spread">
        <p className="replay-clock">
          <strong>{time}</strong> <span className="muted">{count}</span>
        </p>
        <div className="row replay-buttons">
          <Button icon="back" label={words.stepBack} disabled={index === 0} onPress={back} />
          <Button
            look="primary"
            icon={isPlaying ? 'pause' : 'play'}
            label={isPlaying ? words.pause : words.play}
            onPress={playOrPause}
          />
          <Button icon="forward" label={words.stepOn} disabled={index === last} onPress={on} />
          <Button label={words.speed(speed)} onPress={changeSpeed}>
            ×{speed}
          </Button>
        </div>
      </div>
      <Scrubber moments={moments} index={index} reads={`${time}, ${count}`} onMove={moveTo} />
      <div className="row">
        {marks.map((mark) => {
          const found = markedWith(moments, mark);
          return (
            found.length > 0 && (
              <Button
                key={mark}
                icon={markIcons[mark]}
                onPress={() => moveTo(nextOf(found) ?? found[0])}
              >
                {t.audit.marked[mark]} <span className="muted">{format.number(found.length)}</span>
              </Button>
            )
          );
        })}
        <p className="muted replay-keys">{words.keys}</p>
      </div>
    </section>
  );
}
