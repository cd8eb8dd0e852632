// The server's ways to send a document, which are left out of the first load.

import { lazy, Suspense, type ComponentProps } from 'react';

const load = () => import('../../printing/tillButtons');
const Printers = lazy(async () => ({ default: (await load()).PrinterButtons }));
const Email = lazy(async () => ({ default: (await load()).EmailButton }));

export function SendToPrinter(props: ComponentProps<typeof Printers>) {
  return (
    <Suspense>
      <Printers {...props} />
    </Suspense>
  );
}

export function SendByEmail(props: ComponentProps<typeof Email>) {
  return (
    <Suspense>
      <Email {...props} />
    </Suspense>
  );
}
