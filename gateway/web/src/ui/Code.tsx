import './styles/code.css';

/** A key, a hash or a command: exact to the character, and selected whole by one tap. */
export function Code({ children }: { children: string }) {
  return (
    <pre className="code" translate="no">
      {children.trimEnd()}
    </pre>
  );
}
