import type { ComponentProps } from 'react';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';

export function SearchField(props: Omit<ComponentProps<typeof TextField>, 'label'>) {
  return <TextField label={useText().players.search} type="search" maxLength={100} {...props} />;
}
