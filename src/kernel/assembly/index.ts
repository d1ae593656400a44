// The primitives that the driver may call. `layout.ts` describes the columns that they work on.
export {
  addHeld,
  addHeldKeys,
  countValues,
  anyMatch,
  BIT_SET_BYTES,
  crossCount,
  holdsTeam,
  invertMask,
  joinMasks,
  NUMBER_BYTES,
  numberWithin,
  packMask,
} from './count/conditions';
export { countLanes, countTeamKeys, countTeams, countTotals, emptyCounters } from './count/count';
export {
  addKey,
  addTeamValue,
  addWhereSameTeam,
  halveKey,
  startKey,
  weighAverages,
  weighLine,
  weighOpponents,
} from './rank/keys';
export { addUpMiniTables, addUpTable, LINE_STRIDE } from './rank/standings';
export { BYTE_STRIDE, HEAP, KEY_STRIDE } from './layout';
export { allocateTeams, copyWhereSameTeam, lookUpTeams, placeTeams, shuffleTeams } from './rank/place';
export { drawForm, FORM_STRIDE, sampleAnyRates, sampleKnownRates } from './play/rates';
export { drawFromPots } from './play/pots';
export { drawWords, GENERATOR } from './random';
export { noteOpenChunks, openEveryChunk, reopenNotedChunks } from './open-chunks';
export { addLots, drawLots, keepChangedChunks, splitLevelTeams, startRanking } from './rank/rank';
export { levelAcross, limitKeys, limitKeysBySize } from './rank/scope';
export { splitGroupOfFour } from './rank/group-of-four';
export { playKnownPairing } from './play/known-pairing';
export { sampleAnyPairing, sampleShootOuts, sampleSomeLanes } from './play/sample';
export {
  addGoalOdds,
  addScore,
  clearScores,
  fillAliasTable,
  fillLookup,
  fillThresholds,
  mostGoals,
  pickLikely,
  shareWords,
} from './play/score-odds';
export { addExtraGoals } from './play/extra-time';
export { numberPairs } from './play/pairs';
export { addUpFour, pickShortLine, settleFour, weighShortLine } from './rank/settle-four';
export { countEveryScore, countSomeScores, emptyScores, layOutPages } from './count/scorebook';
export { breakLevel, compareAggregates, compareScores, keepActive, sendOn } from './play/settle';
