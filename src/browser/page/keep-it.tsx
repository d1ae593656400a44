import type { JSX } from 'preact';
import { type Editing, Fault, faultLink, Part } from './fields.js';
import type { Play, RemoteRunner } from './use-what-if.js';

/** Long enough for any browser to have begun the download. */
const FILE_KEPT_MILLISECONDS = 60_000;

async function download(runner: RemoteRunner, name: string): Promise<void> {
  const href = URL.createObjectURL(new Blob([await runner.file(name)], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MILLISECONDS);
}

export function KeepIt({
  data,
  whatIf,
  edit,
  faults,
  play,
  runner,
}: Editing & { play: Play; runner: RemoteRunner }): JSX.Element {
  const field = (name: 'runs' | 'seed', label: string, usual: string): JSX.Element => (
    <label>
      {label}{' '}
      <input
        class="figure"
        value={whatIf[name] ?? usual}
        autocomplete="off"
        {...faultLink(faults, name)}
        onInput={({ currentTarget: { value } }) => edit({ [name]: value === usual ? undefined : value }, name)}
      />
    </label>
  );
  const files = (names: readonly string[]): JSX.Element[] =>
    names.map((name) => (
      <button key={name} onClick={() => void download(runner, name)}>
        <span class="unseen">Download </span>
        {name}
      </button>
    ));
  const prepared = play.preparedFor === whatIf ? play.prepared : undefined;
  const tables = play.oddsFor === whatIf ? play.odds!.tables : [];
  return (
    <Part
      title="Keep it"
      lead="Your changes are in this page's address, so a bookmark or a link keeps them. This command gives the same counts:"
    >
      <pre id="command">
        <code>{play.prepared?.commands.join('\n')}</code>
      </pre>
      {prepared && prepared.files.length > 0 && <div class="choices">It needs {files(prepared.files)}</div>}
      <div class="choices">
        {field('runs', 'Runs', String(data.runs))}
        {field('seed', 'Seed', data.saved.seed)}
      </div>
      <Fault faults={faults} of="runs" />
      <Fault faults={faults} of="seed" />
      <div class="choices tables">
        {tables.length > 0 ? <>The tables {files(tables)}</> : 'The tables follow when the runs are finished.'}
      </div>
    </Part>
  );
}
