import { useState, type ReactNode } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { SignIn } from './SignIn';

/** For whoever is signed out and may be a player, who has no password. */
export function AskTheDesk({ notice }: { notice?: ReactNode }) {
  const t = useText().lobby.signedOut;
  const [isStaff, setIsStaff] = useState(false);
  if (isStaff) return <SignIn />;
  return (
    <div className="card stack narrow">
      <h1>{t.title}</h1>
      {notice}
      <p>{t.hint}</p>
      <Button look="quiet" onPress={() => setIsStaff(true)}>
        {t.staff}
      </Button>
    </div>
  );
}
