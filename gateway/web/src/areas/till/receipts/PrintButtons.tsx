import { useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';

type Size = 'roll' | 'a4';

interface Props {
  sizes?: Size[];
  /** Makes the document, for each print afresh. */
  paper: () => ReactNode | Promise<ReactNode>;
}

/** Prints a document in place of the page. */
export function PrintButtons({ sizes = ['roll', 'a4'], paper }: Props) {
  const words = useText().till.print;
  // It stays after printing, because a phone lays the page out once `print` has returned.
  const [sheet, setSheet] = useState<ReactNode>(null);

  async function print(size: Size) {
    const made = await paper();
    flushSync(() =>
      setSheet(
        <div className="print-sheet" data-size={size}>
          {made}
        </div>,
      ),
    );
    window.print();
  }

  return (
    <>
      {sizes.map((size) => (
        <Button key={size} onPress={() => print(size)}>
          {words[size]}
        </Button>
      ))}
      {createPortal(sheet, document.body)}
    </>
  );
}
