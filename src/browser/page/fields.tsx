import type { ComponentChildren, JSX } from 'preact';
import type { LiveData } from '../../report/live-data.js';
import type { WhatIf } from '../what-if.js';
import type { Edit } from './use-what-if.js';

/** What every part that edits is given. */
export interface Editing {
  data: LiveData;
  whatIf: WhatIf;
  edit: Edit;
  faults: ReadonlyMap<string, string>;
}

const faultId = (key: string): string =>
  `fault-${Array.from(key, (letter) => letter.codePointAt(0)!.toString(36)).join('.')}`;

/** Ties a control to its message. */
export function faultLink(
  faults: Editing['faults'],
  key: string,
): { 'aria-invalid'?: true; 'aria-describedby'?: string } {
  return faults.has(key) ? { 'aria-invalid': true, 'aria-describedby': faultId(key) } : {};
}

export function Fault({ faults, of }: { faults: Editing['faults']; of: string }): JSX.Element | null {
  return faults.has(of) ? (
    <p class="fault" role="alert" id={faultId(of)}>
      {faults.get(of)}
    </p>
  ) : null;
}

export function Part({
  title,
  lead,
  children,
}: {
  title: string;
  lead: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="part">
      <h3>{title}</h3>
      <p class="lead">{lead}</p>
      {children}
    </div>
  );
}
