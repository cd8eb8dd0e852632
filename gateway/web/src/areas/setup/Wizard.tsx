import type { setup } from '@api';
import { useQuery } from '@tanstack/react-query';
import { Suspense, useState, type ComponentType } from 'react';
import { cache } from '../../api/cache';
import { call } from '../../api/call';
import { isRefused } from '../../api/failures';
import { Frame } from '../../app/Frame';
import { FormatContext, formatFor } from '../../format';
import { useLanguage, useText } from '../../text';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Card, Page } from '../../ui/layout';
import { Loaded, Loading } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { ReviewStep } from './ReviewStep';
import { KindsStep, OrganisationStep, OwnerStep, VenueStep, type StepProps } from './steps';
import { RatesStep, TablesStep } from './tableSteps';
import { useWords } from './words';
import './setup.css';

const progressKey = ['wizard'];

/** It stays in the address, where a reload finds it and no server's log does. */
const token = () => location.hash.slice(1);

const forms: Record<setup.Step, ComponentType<StepProps>> = {
  organisation: OrganisationStep,
  owner: OwnerStep,
  kinds: KindsStep,
  venue: VenueStep,
  tables: TablesStep,
  rates: RatesStep,
  review: ReviewStep,
};

interface StripProps {
  progress: setup.Progress;
  shown: setup.Step;
  onPick: (step: setup.Step) => void;
}

function Strip({ progress: { steps, next }, shown, onPick }: StripProps) {
  const words = useWords().wizard;
  const reached = steps.findIndex(({ step }) => step === next);
  return (
    <ol className="wizard-steps">
      {steps.map(({ step, is_answered }, at) => (
        <li key={step}>
          <button
            type="button"
            aria-label={words.step(at + 1, words.steps[step])}
            aria-current={step === shown ? 'step' : undefined}
            title={words.steps[step]}
            disabled={at > reached}
            onClick={() => onPick(step)}
          >
            {is_answered && step !== shown ? <Icon name="check" /> : at + 1}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Steps({ progress }: { progress: setup.Progress }) {
  const { locale, text: t } = useLanguage();
  const words = useWords().wizard;
  const [picked, setPicked] = useState<setup.Step>();
  const { plan, steps, next, exponent } = progress;
  const order = steps.map(({ step }) => step);
  const shown = picked && order.slice(0, order.indexOf(next)).includes(picked) ? picked : next;
  const before = order[order.indexOf(shown) - 1];
  const Step = forms[shown];
  const currency = plan.organisation?.currency;
  const format = currency
    ? formatFor(locale, { currency, exponent: exponent ?? 0, zone: 'UTC' })
    : null;

  const answer: StepProps['answer'] = async (answers) => {
    const { data } = await call('POST /api/auth/setup', { token: token(), ...answers });
    cache.setQueryData(progressKey, data);
    setPicked(data.steps[order.indexOf(shown) + 1]?.step);
  };

  async function finish() {
    // If the books were made and the reply was lost, asking again leads to the sign-in.
    await call('POST /api/auth/setup/finish', { token: token() }).catch(async (error: unknown) => {
      await cache.invalidateQueries({ queryKey: progressKey });
      throw error;
    });
    location.replace('/welcome');
  }

  return (
    <>
      <Strip progress={progress} shown={shown} onPick={setPicked} />
      <Card title={words.steps[shown]}>
        <FormatContext value={format}>
          <Suspense fallback={<Loading />}>
            <Step
              plan={plan}
              answer={answer}
              finish={finish}
              back={before && <Button onPress={() => setPicked(before)}>{t.common.back}</Button>}
            />
          </Suspense>
        </FormatContext>
      </Card>
    </>
  );
}

function Stage() {
  const t = useText();
  const words = useWords().wizard;
  const reading = useQuery({
    queryKey: progressKey,
    queryFn: async () => (await call('POST /api/auth/setup', { token: token() })).data,
    refetchOnWindowFocus: false,
  });

  if (isRefused(reading.error, 'already_set_up')) {
    return (
      <>
        <Notice tone="good">{t.refusals.already_set_up}</Notice>
        <a href="/" className="button" data-look="primary">
          {words.open}
        </a>
      </>
    );
  }
  if (isRefused(reading.error, 'invalid_credentials'))
    return <Notice tone="refused">{words.wrongLink}</Notice>;
  return <Loaded reading={reading}>{(progress) => <Steps progress={progress} />}</Loaded>;
}

/** The first run, behind the link that `baize serve --setup` prints. The server keeps its place. */
export function Wizard() {
  return (
    <Frame>
      <div className="wizard">
        <Page title={useText().setup.title}>
          <Suspense fallback={<Loading />}>
            <Stage />
          </Suspense>
        </Page>
      </div>
    </Frame>
  );
}
