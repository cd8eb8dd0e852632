import type { feed } from '@api';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { Link } from 'wouter';
import { call } from '../../../api/call';
import { upload } from '../../../api/send';
import { Button } from '../../../ui/Button';
import { Loading } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { feedPath } from '../paths';
import { fits } from '../uploads';
import { useWords } from '../words';
import { FileOutcome, type Outcome } from './FileOutcome';

const route = 'POST /api/v1/imports/hands';

const outcomeOf = (reply: Promise<feed.HandsImported>): Promise<Outcome> =>
  reply.then(
    (imported) => ({ imported }),
    (error: unknown) => ({ error }),
  );

/** Files go one at a time, each in a request of its own. One that fails does not stop the rest. */
export function HistoriesImport({ files, request }: { files: File[]; request: feed.ImportHands }) {
  const words = useWords().upload;
  const [recorded, setRecorded] = useState(new Map<File, Outcome>());
  const { data: previews } = useQuery({
    queryKey: ['dry run', route, useId()],
    queryFn: async ({ signal }) => {
      const previews = new Map<File, Outcome>();
      for (const file of files.filter(fits)) {
        signal.throwIfAborted();
        const reply = call(route, request, { file, dryRun: true });
        previews.set(file, await outcomeOf(reply.then(({ data }) => data)));
      }
      return previews;
    },
    gcTime: 0,
    staleTime: Infinity,
  });
  if (!previews) return <Loading />;

  const isRecorded = (file: File) => recorded.get(file)?.imported !== undefined;
  const left = files.filter((file) => previews.get(file)?.imported && !isRecorded(file));
  const feed_id = [...recorded.values()].find(({ imported }) => imported?.feed_id)?.imported
    ?.feed_id;

  async function confirm() {
    for (const file of left) {
      const outcome = await outcomeOf(upload(route, request, file));
      setRecorded((held) => new Map(held).set(file, outcome));
    }
  }

  return (
    <>
      {left.length > 0 && recorded.size === 0 && (
        <Notice tone="info">
          {words.preview} {left.length > 1 && words.countedOnce}
        </Notice>
      )}
      <div className="form-buttons">
        {feed_id && (
          <Link className="button" href={feedPath(feed_id)}>
            {words.openFeed}
          </Link>
        )}
        {left.length > 0 && (
          <Button look="primary" onPress={confirm}>
            {words.confirm}
          </Button>
        )}
      </div>
      {files.map((file, index) => (
        <FileOutcome
          key={index}
          name={file.name}
          outcome={recorded.get(file) ?? previews.get(file)}
          isRecorded={isRecorded(file)}
        />
      ))}
    </>
  );
}
