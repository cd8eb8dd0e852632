import { Redirect, useSearchParams } from 'wouter';
import { useRead } from '../../api/read';
import { withQuery } from '../../api/routes';
import { Loaded } from '../../ui/Loaded';

/** A cash room opens on its rake, and any other venue on its revenue. */
export function FirstReport() {
  const [search] = useSearchParams();
  return (
    <Loaded reading={useRead('GET /api/v1/cash/tables', {})}>
      {({ tables }) => {
        const path = tables.length > 0 ? '/reports/rake' : '/reports/revenue';
        return <Redirect to={withQuery(path, Object.fromEntries(search))} replace />;
      }}
    </Loaded>
  );
}
