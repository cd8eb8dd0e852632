import { Component, type ReactNode } from 'react';

/** Shows `fallback` where a fault in rendering would otherwise leave a blank page. */
export class CrashGuard extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? <main>{this.props.fallback}</main> : this.props.children;
  }
}
