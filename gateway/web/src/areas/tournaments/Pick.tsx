import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  name: string;
  detail?: string | null;
}

/** One of a `ul.picks`: a person or a table to tap. */
export function Pick({ name, detail, ...button }: Props) {
  return (
    <li>
      <button type="button" className="button" {...button}>
        <strong>{name}</strong>
        {detail && <small className="muted">{detail}</small>}
      </button>
    </li>
  );
}
