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
} from './conditions';
export { countLanes, countTeamKeys, countTeams, countTotals, emptyCounters } from './count';
export {
  addKey,
  addTeamValue,
  addWhereSameTeam,
  halveKey,
  startKey,
  weighAverages,
  weighLine,
  weighOpponents,
} from './keys';
export { addUpMiniTables, addUpTable, LINE_STRIDE } from './standings';
export { BYTE_STRIDE, HEAP, KEY_STRIDE } from './layout';
export { allocateTeams, copyWhereSameTeam, lookUpTeams, placeTeams, shuffleTeams } from './place';
export { drawForm, FORM_STRIDE, sampleAnyRates, sampleKnownRates } from './rates';
export { drawFromPots } from './pots';
export { drawWords, GENERATOR } from './random';
export { noteOpenChunks, openEveryChunk, reopenNotedChunks } from './open-chunks';
export { addLots, drawLots, keepChangedChunks, splitLevelTeams, startRanking } from './rank';
export { levelAcross, limitKeys, limitKeysBySize } from './scope';
export { splitGroupOfFour } from './group-of-four';
export { playKnownPairing } from './known-pairing';
export { sampleAnyPairing, sampleShootOuts, sampleSomeLanes } from './sample';
export { addExtraGoals } from './extra-time';
export { numberPairs } from './pairs';
export { addUpFour, pickShortLine, settleFour, weighShortLine } from './settle-four';
export { countEveryScore, countSomeScores, emptyScores, layOutPages } from './scorebook';
export { breakLevel, compareAggregates, compareScores, keepActive, sendOn } from './settle';
