import type { CSSProperties } from 'react';
import './fitted.css';

/** A figure on one line, which shrinks when it is too long for the nearest CSS container. */
export function Fitted({ children }: { children: string }) {
  return (
    <span className="fitted" style={{ '--letters': children.length } as CSSProperties}>
      {children}
    </span>
  );
}
