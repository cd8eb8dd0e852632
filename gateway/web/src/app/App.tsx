import { QueryClientProvider } from '@tanstack/react-query';
import { cache } from '../api/cache';
import { SharedGame } from '../areas/home/SharedGame';
import { Identified } from '../areas/staff/Identified';
import { SignIn, SignInByLink } from '../areas/staff/SignIn';
import { useText } from '../text';
import { Notice } from '../ui/Notice';
import { CrashGuard } from './CrashGuard';
import { Desk } from './Desk';
import type { Entrance } from './entrance';
import { Frame } from './Frame';

function Inside({ entrance }: { entrance: Entrance }) {
  const t = useText();
  switch (entrance) {
    case 'shared link':
      return (
        <Frame>
          <Identified stranger={<Notice tone="refused">{t.staff.linkDead}</Notice>}>
            <SharedGame />
          </Identified>
        </Frame>
      );
    case 'sign-in link':
      return (
        <Frame>
          <SignInByLink />
        </Frame>
      );
    case 'front door':
      return (
        <Identified
          stranger={
            <Frame>
              <SignIn />
            </Frame>
          }
        >
          <Desk />
        </Identified>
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
