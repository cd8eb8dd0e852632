import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { cache } from '../api/cache';
import { ProofScreen } from '../areas/proof/ProofScreen';
import { ApprovalPrompt } from '../areas/staff/ApprovalPrompt';
import { Identified } from '../areas/staff/Identified';
import { SignInByLink } from '../areas/staff/SignInByLink';
import { useText } from '../text';
import { Notice } from '../ui/Notice';
import { CrashGuard } from './CrashGuard';
import { Display } from './Display';
import type { Entrance } from './entrance';
import { Frame } from './Frame';
import { FrontDoor } from './FrontDoor';
import { Shared } from './Shared';

const OrderPage = lazy(async () => ({
  default: (await import('../areas/counter/phone/OrderPage')).OrderPage,
}));
const Kiosk = lazy(async () => ({
  default: (await import('../areas/bookings/kiosk/Kiosk')).Kiosk,
}));
const Wizard = lazy(async () => ({ default: (await import('../areas/setup/Wizard')).Wizard }));
const ResetPassword = lazy(async () => ({
  default: (await import('../areas/password/ResetPassword')).ResetPassword,
}));

function Inside({ entrance }: { entrance: Entrance }) {
  const t = useText();
  switch (entrance) {
    case 'shared link':
      return (
        <Frame>
          <Identified stranger={<Notice tone="refused">{t.staff.linkDead}</Notice>}>
            <Shared />
          </Identified>
        </Frame>
      );
    case 'sign-in link':
      return (
        <Frame>
          <SignInByLink />
        </Frame>
      );
    case 'proof':
      return (
        <Frame>
          <ProofScreen />
        </Frame>
      );
    case 'sticker':
      return <OrderPage />;
    case 'kiosk':
      return <Kiosk />;
    case 'setup':
      return <Wizard />;
    case 'password reset':
      return <ResetPassword />;
    case 'display':
      return <Display />;
    case 'front door':
      return (
        <>
          <FrontDoor />
          <ApprovalPrompt />
        </>
      );
  }
}

export function App({ entrance }: { entrance: Entrance }) {
  const t = useText();
  return (
    <QueryClientProvider client={cache}>
      <CrashGuard fallback={<Notice tone="refused">{t.failure.unexpected}</Notice>}>
        <Suspense>
          <Inside entrance={entrance} />
        </Suspense>
      </CrashGuard>
    </QueryClientProvider>
  );
}
