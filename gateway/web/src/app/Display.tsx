import { Identified } from '../areas/staff/Identified';
import { Board } from '../areas/tv/Board';
import { useKeptAwake, useKeptCurrent, useStartingOver } from '../areas/tv/unattended';
import { useText } from '../text';
import { CrashGuard } from './CrashGuard';
import { Settings } from './Settings';

function Message({ children }: { children: string }) {
  return (
    <p className="tv-message" role="alert">
      {children}
    </p>
  );
}

function Crashed() {
  useStartingOver();
  return <Message>{useText().lobby.tv.restarting}</Message>;
}

/** The app as the lobby's television shows it. */
export function Display() {
  const t = useText();
  useKeptAwake();
  useKeptCurrent();
  return (
    <div className="tv">
      <CrashGuard fallback={<Crashed />}>
        <Identified
          stranger={<Message>{t.lobby.tv.revoked}</Message>}
          unreached={<Message>{t.app.offline}</Message>}
        >
          <Board />
        </Identified>
      </CrashGuard>
      <div className="tv-settings">
        <Settings />
      </div>
    </div>
  );
}
