import { QueryClientProvider } from '@tanstack/react-query';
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
        <Inside entrance={entrance} />
      </CrashGuard>
    </QueryClientProvider>
  );
}
