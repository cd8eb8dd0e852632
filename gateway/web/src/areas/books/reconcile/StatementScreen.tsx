import type { audit } from '@api';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../api/call';
import { isRefused } from '../../../api/failures';
import { createStore, useStore } from '../../../base/store';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, optionsOf, TextField } from '../../../ui/fields';
import { Figures } from '../../../ui/figures';
import { DropZone } from '../../../ui/files';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { BooksTabs } from '../BooksTabs';
import { Findings, Unlisted } from '../runs/Findings';

interface Chosen {
  file: File;
  /** Tells one choice of a file from the next. */
  serial: number;
  options: audit.MatchStatement;
}

/** It outlasts the screen, so that one can follow a payment to its event and come back. */
const chosen = createStore<Chosen | null>(null);

const choose = (file: File) =>
  chosen.set({ file, serial: (chosen.get()?.serial ?? 0) + 1, options: {} });

function Match({ match }: { match: audit.StatementMatch }) {
  const { statement: words, reconcile } = useText().books;
  const { days, number } = useFormat();
  const { from, to, lines, matched, notices, closed } = match;
  return (
    <>
      <Figures
        figures={[
          [words.covers, days(from, to)],
          [words.lines, number(lines)],
          [words.matched, number(matched)],
        ]}
      />
      {notices.length > 0 && (
        <Card title={reconcile.notices}>
          <Findings findings={notices} closable />
        </Card>
      )}
      {notices.length + closed === 0 && <Notice tone="good">{words.agrees}</Notice>}
      <Unlisted {...match} />
    </>
  );
}

function Matching({ statement }: { statement: Chosen }) {
  const t = useText();
  const words = t.books.statement;
  const { card, e_wallet } = t.till.paper.methods;
  const { file, serial, options } = statement;
  const ask = (more: audit.MatchStatement) =>
    chosen.set({ ...statement, options: { ...options, ...more } });
  const reading = useQuery({
    queryKey: ['statement', serial, options],
    queryFn: async () => (await call('POST /api/v1/statements/match', options, { file })).data,
    staleTime: Infinity,
  });
  const isAmbiguous =
    isRefused(reading.error, 'invalid_file') &&
    reading.error.refused.details.cause === 'ambiguous_time';

  return (
    <>
      <div className="row run-options">
        <ChoiceField
          label={words.method}
          options={optionsOf({ both: words.both, card, e_wallet })}
          value={options.method ?? 'both'}
          onChange={(method) => ask({ method: method === 'both' ? undefined : method })}
        />
        <div className="pair">
          {(['from', 'to'] as const).map((end) => (
            <TextField
              key={end}
              label={t.fields[end]}
              type="date"
              value={options[end] ?? ''}
              onChange={(day) => ask({ [end]: day || undefined })}
            />
          ))}
        </div>
      </div>
      {(isAmbiguous || options.dates) && (
        <ChoiceField
          label={words.dates}
          options={optionsOf(words.orders)}
          value={options.dates ?? undefined}
          onChange={(dates) => ask({ dates })}
        />
      )}
      <Loaded reading={reading}>{(match) => <Match match={match} />}</Loaded>
    </>
  );
}

export function StatementScreen() {
  const t = useText();
  const words = t.books.statement;
  const statement = useStore(chosen);
  return (
    <BooksTabs>
      <p className="muted">{words.hint}</p>
      <DropZone
        title={statement?.file.name ?? words.choose}
        hint={statement ? t.imports.chooseAnother : words.orDrop}
        filled={statement !== null}
        onChoose={choose}
      />
      {statement && <Matching statement={statement} />}
    </BooksTabs>
  );
}
