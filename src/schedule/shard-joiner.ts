import { InputError } from '../core/errors.js';
import { type Checkpoint, mismatch, type Target } from './checkpoint.js';
import { Ledger } from './ledger.js';
import { describeShard } from './shards.js';

const MISSING_NAMED = 30;

function describe({ shard, runs }: Target): string {
  return shard ? `shard ${describeShard(shard)} of ${runs} runs` : 'a whole run';
}

/** Adds up the shards of one run as they are read, so that memory does not grow with their number. */
export class ShardJoiner {
  private readonly ledger = new Ledger();
  private readonly sources = new Map<number, string>();
  /** The lowest-numbered shard speaks for all, so that their order changes nothing. */
  private lead: { checkpoint: Checkpoint; index: number; source: string } | undefined;
  private seconds = 0;

  add(checkpoint: Checkpoint, source: string): void {
    const { target } = checkpoint;
    const index = target.shard?.index ?? 1;
    const refuse = (reason: string): never => {
      throw new InputError(`${reason}. Give each shard of one run, once.`, { file: source }, 'different-run');
    };
    if (this.lead) {
      const { checkpoint: lead, source: other } = this.lead;
      const difference = mismatch(checkpoint, lead);
      if (difference) refuse(`this does not match ${other}: it is from ${difference}`);
      const alike = target.runs === lead.target.runs && target.shard?.count === lead.target.shard?.count;
      if (!target.shard || !lead.target.shard) {
        refuse(`this overlaps ${other}: it is ${describe(target)}, and that is ${describe(lead.target)}`);
      }
      if (!alike)
        refuse(`this does not match ${other}: it is ${describe(target)}, and that is ${describe(lead.target)}`);
      if (this.sources.has(index)) refuse(`this overlaps ${this.sources.get(index)}: both are ${describe(target)}`);
    }
    this.ledger.include(checkpoint.ledger);
    this.sources.set(index, source);
    this.seconds += checkpoint.seconds;
    if (!this.lead || index < this.lead.index) this.lead = { checkpoint, index, source };
  }

  /** `lacking` says what keeps it from being the whole run, if anything does. */
  joined(): { checkpoint: Checkpoint; lacking: string | undefined } {
    if (!this.lead) throw new InputError('there is nothing to merge. Give the folder of each shard.');
    const { ledger, seconds } = this;
    const { shard, ...target } = this.lead.checkpoint.target;
    const checkpoint = { ...this.lead.checkpoint, target, seconds, ledger };
    const count = shard?.count ?? 1;
    const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !this.sources.has(index));
    if (missing.length > 0) {
      const named = missing.slice(0, MISSING_NAMED).map((index) => describeShard({ index, count }));
      const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : '';
      const list = missing.length === 1 ? `Shard ${named[0]} is` : `Shards ${named.join(', ')}${more} are`;
      return { checkpoint, lacking: `${list} missing. Play what is missing, and merge again.` };
    }
    const short = target.precision === undefined && ledger.runs < target.runs;
    return { checkpoint, lacking: short ? `Only ${ledger.runs} of ${target.runs} runs have been played.` : undefined };
  }
}
