import type { Chart, Marked, Scale } from '../../shared/charts/chart.js';

export const CHARTS_VERSION = 1;

/** The columns of the shot chart. All but the penalty have a shooter chart too. */
export const SHOOTER_COLUMNS = [
  'corner',
  'cross',
  'directFreeKick',
  'freeKick',
  'inside',
  'outside',
  'rebound',
] as const;
export const COLUMNS = [...SHOOTER_COLUMNS, 'penalty'] as const;
export type ShooterColumn = (typeof SHOOTER_COLUMNS)[number];
export type ChartColumn = (typeof COLUMNS)[number];

/** The 36 readings of a d66. */
export const SECTIONS: readonly number[] = [10, 20, 30, 40, 50, 60].flatMap((tens) =>
  [1, 2, 3, 4, 5, 6].map((units) => tens + units),
);

export const SHOT_RESULTS = ['missed', 'bad miss', 'near miss', 'close', 'defender', 'on target'] as const;
export const CLOSE_RESULTS = ['woodwork', 'near miss', 'on target'] as const;
export const DEFENDER_RESULTS = ['blocked', 'on target'] as const;
/** What becomes of a loose ball. `own goal?` goes to the own-goal chart. */
export const SETTLED_BALLS = ['over', 'corner', 'rebound', 'own goal'] as const;
export const LOOSE_BALLS = [...SETTLED_BALLS, 'own goal?'] as const;
export type LooseBall = (typeof LOOSE_BALLS)[number];

export interface Shot {
  kind: 'shot';
  column: ChartColumn;
  value: number;
  /** As the chart words it: "cross header". */
  name: string;
  /** Anything after the value, for the commentary: "from the left". */
  note: string;
}

export type Action = { kind: 'nothing' | 'injury' | 'booking' | 'corner' } | Shot;

/** Minutes, or `***` for the clock chart. */
export type ClockAdvance = number | '***';

export interface Section {
  clock: Marked<ClockAdvance>;
  action: Marked<Action> | Chart<Action>;
}

export interface ScoreState {
  poss: number;
  homeAdj: number;
  awayAdj: number;
}

/** The charts that name a player give his shirt. */
export interface FormationCharts {
  shooter: Record<ShooterColumn, Chart<number>>;
  /** The first of a column's charts that serves the shooter's shirt applies. `null` is no assist. */
  assist: Record<ShooterColumn, { shooter?: number; chart: Chart<number | null> }[]>;
  injured: Chart<number>;
  booked: Chart<number>;
  substituted: Chart<number>;
}

/** A checked set of charts, as plain JSON. */
export interface Charts {
  difference: { homeFavourite: Scale<ScoreState>; awayFavourite: Scale<ScoreState> };
  /** In the order of `SECTIONS`. */
  action: Section[];
  clock: { firstHalf: Scale<number>; secondHalf: Scale<number>; extraTime: Scale<number> };
  /** A chart for each face of the d6. */
  corner: Chart<Action>[];
  shot: Record<ChartColumn, Chart<(typeof SHOT_RESULTS)[number]>>;
  close: Chart<(typeof CLOSE_RESULTS)[number]>;
  defender: Chart<(typeof DEFENDER_RESULTS)[number]>;
  woodwork: Chart<LooseBall>;
  blocked: Chart<LooseBall>;
  saved: Chart<LooseBall>;
  ownGoal: Chart<(typeof SETTLED_BALLS)[number]>;
  reboundValue: number;
  shootOutValue: number;
  injury: Chart<'leaves' | 'plays on'>;
  booking: Chart<'no card' | 'yellow' | 'red'>;
  secondYellow: Chart<'sent off' | 'warning'>;
  /** A side that is allowed n substitutions rolls for the first n of these. */
  substitutions: { minute: number; chart: Chart<'change' | 'no change'> }[];
  /** Each side rolls once a match, and all those minutes move by this much. Without it they stay. */
  substitutionShift?: Chart<number>;
  /** In the order of `FORMATIONS`. */
  formations: FormationCharts[];
}

export function assistChart(charts: FormationCharts, column: ShooterColumn, shirt: number): Chart<number | null> {
  return charts.assist[column].find(({ shooter }) => shooter === undefined || shooter === shirt)!.chart;
}

export function reboundShot({ reboundValue }: Charts): Shot {
  return { kind: 'shot', column: 'rebound', value: reboundValue, name: 'rebound shot', note: '' };
}

/** By the shirt of the side that concedes it. No tally counts who scores one, so a chart file cannot change this. */
export const OWN_GOAL_SCORERS: Chart<number> = {
  dice: 'd20',
  entries: [
    [2, 0],
    [5, 1],
    [10, 2],
    [15, 3],
    [18, 4],
    [19, 6],
    [20, 7],
  ].map(([to, shirt], at, all) => ({
    from: (all[at - 1]?.[0] ?? 0) + 1,
    to: to!,
    result: shirt!,
    surviving: false,
  })),
};
