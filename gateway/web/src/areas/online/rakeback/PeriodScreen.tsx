import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { ReportCard } from '../../reports/ReportCard';
import { useWords } from '../words';
import { Lines, Terms } from './Lines';

const route = 'GET /api/v1/rakeback/{period_id}';

export function PeriodScreen({ params }: { params: { id: string } }) {
  const words = useWords().rakeback;
  const { days } = useFormat();
  const request = { period_id: params.id };
  return (
    <Loaded reading={useRead(route, request)}>
      {({ period: { terms } }) => (
        <Page
          title={days(terms.from, terms.to)}
          subtitle={<Terms {...terms} />}
          back="/online/rakeback"
        >
          <ReportCard
            route={route}
            request={request}
            file={`rakeback_${terms.from}_${terms.to}`}
            words={words}
          >
            {(report) => <Lines {...report} />}
          </ReportCard>
        </Page>
      )}
    </Loaded>
  );
}
