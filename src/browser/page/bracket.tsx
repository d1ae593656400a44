import type { ComponentChildren, JSX } from 'preact';
import type { BracketRound, BracketTie } from '../../report/bracket.js';
import { share } from '../../report/figures.js';
import type { LiveOdds, Prepared } from '../messages.js';
import { pinKey } from '../what-if.js';
import { type Editing, Part } from './fields.js';
import { PinControls } from './results-editor.js';

export function Rounds({
  rounds,
  card,
}: {
  rounds: BracketRound[];
  card: (tie: BracketTie) => ComponentChildren;
}): JSX.Element {
  return (
    <div class="bracket">
      {rounds.map(({ name, ties, isFed }) => (
        <div class={isFed ? 'round fed' : 'round'}>
          <h4>{name}</h4>
          <div>
            {ties.map((tie) => (
              <div class={tie.isAside ? 'aside' : 'berth'}>
                <div class="tie">
                  {tie.isAside && <h5>{tie.name}</h5>}
                  {card(tie)}
                </div>
              </div>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function LiveBracket({
  prepared,
  odds,
  ...editing
}: Editing & { prepared?: Prepared; odds?: LiveOdds }): JSX.Element | null {
  const { bracket } = editing.data;
  if (bracket.length === 0) return null;
  const card = ({ step, seats }: BracketTie): JSX.Element => (
    <>
      {seats.map(({ slot, origin, real }) => {
        const [first] = odds?.seats[slot] ?? [];
        return (
          <div class="seat" style={{ '--p': first?.chance ?? 0 }}>
            <span>
              {first?.team ?? '…'}
              {real && real === first?.team && <span class="real"> ★</span>}
            </span>
            {first && first.chance < 1 && <b>{share(first.chance)}</b>}
            <small>
              {first?.chance !== 1 && origin} {real && real !== first?.team && <span class="real">★ {real}</span>}
            </small>
          </div>
        );
      })}
      {prepared?.played[step]?.map((line) => (
        <p>{line}</p>
      ))}
      {prepared?.matches
        .filter((match) => match.step === step)
        .map((match) => (
          <PinControls key={pinKey(match)} {...editing} match={match} />
        ))}
    </>
  );
  const hasReal = bracket.some(({ ties }) => ties.some(({ seats }) => seats.some(({ real }) => real)));
  return (
    <Part
      title="The bracket"
      lead={
        <>
          The likeliest team for each place. A tie can be pinned once both are certain.{' '}
          {hasReal && <span class="real">★ marks who really took it.</span>}
        </>
      }
    >
      <Rounds rounds={bracket} card={card} />
    </Part>
  );
}
