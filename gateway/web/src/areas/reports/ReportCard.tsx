import { useContext, type ReactNode } from 'react';
import { downloadCsv } from '../../api/download';
import { useRead } from '../../api/read';
import type { Query, ReplyOf, RequestOf } from '../../api/routes';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { AsOf } from './AsClosed';
import type { Days } from './days';

type Reported = { [R in Query]: ReplyOf<R> extends { rows: unknown[] } ? R : never }[Query];

interface Props<R extends Reported> {
  route: R;
  request: RequestOf<R> & Partial<Days>;
  /** What to ask differently for the file, which has room for more than a screen. */
  forFile?: Partial<RequestOf<R>>;
  /** The file's name, before its days if it has any. */
  file: string;
  words: { heading: string; none: string };
  /** Whether a row has anything to tell. A report with no such row is empty. */
  tells?: (row: ReplyOf<R>['rows'][number]) => boolean;
  controls?: ReactNode;
  children: (report: ReplyOf<R>) => ReactNode;
}

/** Reads a report, and offers the same rows as CSV. */
export function ReportCard<R extends Reported>(props: Props<R>) {
  const { route, forFile, file, words, tells = () => true, controls, children } = props;
  const t = useText();
  const as_of = useContext(AsOf);
  const request = { ...props.request, as_of };
  const name = [file, request.from, request.to, as_of && 'as-closed'].filter(Boolean).join('_');
  const download = () => downloadCsv(route, { ...request, ...forFile }, name);

  return (
    <Card
      title={words.heading}
      actions={
        <Button icon="download" label={t.reports.download} onPress={download}>
          CSV
        </Button>
      }
    >
      {controls}
      <Loaded reading={useRead<R>(route, request)}>
        {(report) => (report.rows.some(tells) ? children(report) : <Empty>{words.none}</Empty>)}
      </Loaded>
    </Card>
  );
}
