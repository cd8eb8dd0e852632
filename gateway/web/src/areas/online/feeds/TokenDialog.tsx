import type { feed as api } from '@api';
import { useState } from 'react';
import { sendOnce } from '../../../api/send';
import { Code } from '../../../ui/Code';
import { CopyButton } from '../../../ui/CopyButton';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { useCaller } from '../../staff/caller';
import { useWords } from '../words';

export function TokenDialog({ feed, onClose }: { feed: api.FeedView; onClose: () => void }) {
  const words = useWords().token;
  const origin = useCaller().public_url?.replace(/\/$/, '') ?? location.origin;
  const [token, setToken] = useState<string>();

  async function issue() {
    // Tokens of one name share their idempotency keys, which two platforms must not.
    const request = { role: 'feed', feed_id: feed.id, name: feed.name } as const;
    setToken((await sendOnce('POST /api/v1/tokens', request)).token);
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {token ? (
        <>
          <Notice tone="warning">{words.once}</Notice>
          <Code>{token}</Code>
          <CopyButton text={token}>{words.copy}</CopyButton>
          <p>{words.address}</p>
          <Code>{`POST ${origin}/api/v1/feeds/${feed.id}/events/NAME\nAuthorization: Bearer TOKEN`}</Code>
        </>
      ) : (
        <Form submit={words.issue} onSubmit={issue}>
          <p>{words.hint}</p>
        </Form>
      )}
    </Dialog>
  );
}
