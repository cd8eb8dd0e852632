import type { moving_in } from '@api';
import { useState } from 'react';
import { SelectField } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { columnsOf, useSurvey, type Chosen, type Matches, type Report } from './imports';
import { Trial } from './Trial';
import { useFieldName, useWords } from './words';

interface Props {
  kind: moving_in.Subject;
  file: Chosen;
  onDone: (report: Report) => void;
}

/** The columns as the server guessed them, under those that the user has chosen. */
function Matching({ survey, ...props }: Props & { survey: moving_in.FileSurvey }) {
  const words = useWords();
  const nameOf = useFieldName(props.kind);
  const [matches, setMatches] = useState<Matches>({});
  const fields = survey.fields.map((it) => ({
    ...it,
    header: matches[it.field] ?? it.header ?? '',
  }));
  const lacking = fields.filter(({ is_required, header }) => is_required && !header);
  const headers = [...new Set(survey.columns.map(({ header }) => header))];
  const examplesOf = (header: string) =>
    survey.columns.find((column) => column.header === header)?.examples.slice(0, 3);

  /** A column fills one field, so it leaves the one that it filled. */
  function match(field: string, header: string) {
    const holder = fields.find((other) => header && other.header === header);
    setMatches({ ...matches, ...(holder && { [holder.field]: '' }), [field]: header });
  }

  return (
    <>
      <Card title={words.columns}>
        <div className="matching">
          {fields.map(({ field, header }) => (
            <div key={field}>
              <SelectField
                label={nameOf(field)}
                value={header}
                options={[['', words.noColumn], ...headers.map((it) => [it, it] as const)]}
                onChange={(chosen) => match(field, chosen)}
              />
              <p className="muted">{examplesOf(header)?.join(' · ')}</p>
            </div>
          ))}
        </div>
      </Card>
      {lacking.length > 0 ? (
        <Notice tone="info">{words.chooseColumn(lacking.map((it) => nameOf(it.field)))}</Notice>
      ) : (
        <Trial
          {...props}
          layout={{ sheet: survey.sheet, columns: columnsOf(matches) }}
          onLeaveOut={(field) => match(field, '')}
        />
      )}
    </>
  );
}

export function FileImport(props: Props) {
  const words = useWords();
  const [sheet, setSheet] = useState<string>();
  return (
    <Loaded reading={useSurvey(props.file, { kind: props.kind, sheet })}>
      {(survey) => (
        <>
          {survey.sheets.length > 1 && (
            <SelectField
              label={words.sheet}
              value={survey.sheet ?? ''}
              options={survey.sheets.map((name) => [name, name])}
              onChange={setSheet}
            />
          )}
          <Matching key={survey.sheet} {...props} survey={survey} />
        </>
      )}
    </Loaded>
  );
}
