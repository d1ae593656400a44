// The public API. Each name here is kept working from release to release; nothing else in the package is.

export { buildScenario, type LoadOptions, loadScenario, type ScenarioFile } from './library/load-scenario.js';
export { type BundledScenario, listScenarios } from './library/list-scenarios.js';
export { type CopiedScenario, initScenario } from './library/init-scenario.js';
export { initFromResults, type LeagueOptions, type NewLeague } from './library/init-league.js';
export type { Scenario } from './competition/scenario.js';
export type { OwnFixture, OwnModel, OwnOdds, ScorelineOdds } from './models/scorelines/tabulate.js';

export { simulate } from './library/simulate.js';
export { type MergeOptions, mergeShards } from './library/merge.js';
export { serveCluster, type ServeOptions } from './library/serve.js';
export { benchmark, type BenchmarkOptions } from './library/benchmark.js';
export type { SimulateOptions } from './library/run-options.js';
export type { Simulation } from './library/simulation.js';
export type { Progress } from './pipeline/progress.js';
export type { BenchmarkSummary, ThreadRate } from './results/benchmark-summary.js';

export { type MatchOptions, matchOdds } from './library/match-odds.js';
export { replay, replayMatch, type ReplayOptions } from './library/replay.js';
export type { PlayerFigures, Score, Scoreline, StoryLine } from './competition/match-model.js';
export type { Replay, ToldMatch, ToldStanding, ToldStep, ToldVerdict } from './competition/story.js';
export type { MatchSummary, Outcomes } from './results/match-summary.js';

export { arrowTables, readResult } from './library/results.js';
export { compareResults } from './library/compare.js';
export { renderReport, writeBacktestReport, writeCalibrationReport, writeReport } from './library/reports.js';
export type { DataTable } from './core/data-table.js';
export type { Change, Comparison, TeamChange } from './results/comparison.js';
export type { RunResult, RunSummary, StageOdds, TeamOdds, ZoneOdds } from './results/run-result.js';

export { calibrate, type CalibrateOptions } from './library/calibrate.js';
export { backtest, type BacktestOptions } from './library/backtest.js';
export { type SaveOptions, writeBacktest, writeSheet } from './library/fitted-files.js';
export type { Backtest, BacktestSummary, Calibration, CalibrationSummary } from './calibrate/calibration.js';

export { type ChartBook, type ChartOptions, clubCharts, type PrintedTable } from './library/club-charts.js';

export { InputError, type Place, type Warn } from './core/errors.js';
