import type { gateway, home } from '@api';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { call } from '../../api/call';
import { isRefused } from '../../api/failures';
import { upload } from '../../api/send';
import { useText } from '../../text';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { Failure } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { chosenFile, type ChosenFile } from './chosenFile';
import { Preview } from './Preview';
import { UnitChoice } from './UnitChoice';

const route = 'POST /api/v1/imports/pokernow';

function useDryRun(file: ChosenFile, options: gateway.PokerNowOptions) {
  return useQuery({
    queryKey: ['dry run', file.serial, options],
    queryFn: async () => (await call(route, options, { file: file.bytes, dryRun: true })).data,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}

function Confirm(props: {
  file: ChosenFile;
  options: gateway.PokerNowOptions;
  preview: home.Imported;
}) {
  const { file, options, preview } = props;
  const t = useText();
  const [, go] = useLocation();
  const [name, setName] = useState('');

  async function confirm() {
    const named = { ...options, name: name.trim() || undefined };
    const { effect, session } = await upload(route, named, file.bytes);
    announce(t.imports.done[effect]);
    go(`/games/${session.id}/settlement`);
    chosenFile.set(null);
  }

  return (
    <Form submit={t.imports.confirm[preview.effect]} onSubmit={confirm}>
      {preview.effect === 'created' && (
        <TextField
          label={t.imports.gameName}
          placeholder={preview.session.name}
          maxLength={100}
          value={name}
          onChange={setName}
        />
      )}
    </Form>
  );
}

/** Tries the file without recording it, and asks only the questions that its refusals raise. */
export function LedgerImport({ file }: { file: ChosenFile }) {
  const t = useText();
  const [options, setOptions] = useState<gateway.PokerNowOptions>({});
  const answer = (answered: gateway.PokerNowOptions) => setOptions({ ...options, ...answered });

  // A ledger names no unit. Tried without one, it is refused with its first amount both ways.
  const bare = useDryRun(file, {});
  const tried = useDryRun(file, options);
  const first = isRefused(bare.error, 'unit_required') && bare.error.refused.details;
  const asksTrust = isRefused(tried.error, 'net_disagrees');
  const asksReplace = isRefused(tried.error, 'import_conflict');

  return (
    <>
      {first && (
        <UnitChoice first={first} unit={options.unit} onChange={(unit) => answer({ unit })} />
      )}
      {(asksTrust || asksReplace) && <Failure error={tried.error} />}
      {(asksTrust || options.trust) && (
        <ChoiceField
          label={t.imports.trust}
          value={options.trust ?? undefined}
          options={optionsOf(t.imports.trusts)}
          onChange={(trust) => answer({ trust })}
        />
      )}
      {(asksReplace || options.replace) && (
        <CheckField
          label={t.imports.replace}
          value={options.replace ?? false}
          onChange={(replace) => answer({ replace })}
        />
      )}
      {!asksTrust && !asksReplace && !isRefused(tried.error, 'unit_required') && (
        <Loaded reading={tried}>
          {(preview) => (
            <Preview preview={preview}>
              <Confirm file={file} options={options} preview={preview} />
            </Preview>
          )}
        </Loaded>
      )}
    </>
  );
}
