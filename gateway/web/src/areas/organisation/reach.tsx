import type { staff } from '@api';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { CheckField, SelectField } from '../../ui/fields';
import type { Bind } from '../../ui/useDraft';
import { useWords } from './words';

/** What a user or a token may do, and where. No venue stands for all of them. */
export interface Reach {
  role: staff.Role;
  venue_ids: string[];
}

export const staffRoles = ['owner', 'manager', 'operator', 'auditor', 'support'] as const;

export const useVenues = () => useRead('GET /api/v1/organisation', {}).data?.venues ?? [];

/** An owner is never kept to some venues. */
export const reachOf = ({ role, venue_ids }: Reach): Reach => ({
  role,
  venue_ids: role === 'owner' ? [] : venue_ids,
});

export function ReachFields({ roles, bind }: { roles: readonly staff.Role[]; bind: Bind<Reach> }) {
  const t = useText();
  const words = useWords();
  const venues = useVenues();
  const role = bind('role');
  const { value: chosen, onChange: choose } = bind('venue_ids');
  const offered = [...new Set([...roles, role.value])];
  const hints: Partial<Record<staff.Role, string>> = words.roleHints;
  return (
    <>
      <SelectField
        label={words.role}
        options={offered.map((each) => [each, t.staff.roles[each]])}
        {...role}
      />
      <p className="muted">{hints[role.value]}</p>
      {venues.length > 1 && role.value !== 'owner' && (
        <div className="stack" role="group" aria-label={words.onlyAt}>
          <p>{words.onlyAt}</p>
          {venues.map(({ id, name }) => (
            <CheckField
              key={id}
              label={name}
              value={chosen.includes(id)}
              onChange={(is) => choose(is ? [...chosen, id] : chosen.filter((it) => it !== id))}
            />
          ))}
        </div>
      )}
    </>
  );
}
