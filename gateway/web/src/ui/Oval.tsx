import { Children, type CSSProperties, type ReactNode } from 'react';

type Place = [along: number, across: number];

/** `count` places spread evenly along one side, as fractions of the table's length. */
function side(count: number): number[] {
  const step = count > 3 ? 0.21 : 0.28;
  return Array.from({ length: count }, (_, index) => 0.5 + (index - (count - 1) / 2) * step);
}

/** Clockwise from the middle of the far side, where the dealer sits. */
function places(count: number): Place[] {
  const atEachEnd = count > 7 ? 2 : 1;
  const onSides = count - 2 * atEachEnd;
  // The far side takes an even number, so that seat 1 and the last seat flank the dealer.
  const onFarSide = 2 * Math.floor((onSides + 1) / 4);
  const far = side(onFarSide).map((along): Place => [along, 0]);
  const near = side(onSides - onFarSide).map((along): Place => [1 - along, 1]);
  const end = atEachEnd === 1 ? [0.5] : [0.27, 0.73];
  return [
    ...far.slice(onFarSide / 2),
    ...end.map((across): Place => [1, across]),
    ...near,
    ...end.map((across): Place => [0, 1 - across]),
    ...far.slice(0, onFarSide / 2),
  ];
}

interface Props {
  label: string;
  /** Written on the felt. */
  middle?: ReactNode;
  /** Two to twelve seats, in order. Each is given a box of the same size to fill. */
  children: ReactNode;
}

/** A poker table from above, as wide as its container. Where that is narrow it stands on end. */
export function Oval({ label, middle, children }: Props) {
  const seats = Children.toArray(children);
  return (
    <div className="oval">
      <div>
        <div className="oval-felt">{middle}</div>
        <ol aria-label={label}>
          {places(seats.length).map(([along, across], index) => (
            <li key={index} style={{ '--along': along, '--across': across } as CSSProperties}>
              {seats[index]}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
