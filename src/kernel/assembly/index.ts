export {
  countEveryScore,
  countExtraGoals,
  countKeys,
  countLanes,
  countSomeScores,
  countTeams,
  countTotals,
  emptyCounters,
} from './count';
export { addTeamValue, addWhereSameTeam, weighAverages, weighMiniTable, weighRecord } from './keys';
export { BYTE_STRIDE, HEAP, KEY_STRIDE, LANES } from './layout';
export { allocateTeams, placeTeams } from './place';
export { drawWords, GENERATOR, restartDice } from './random';
export { drawLots, levelAcross, limitKeys, openEveryChunk, splitLevelTeams, startRanking } from './rank';
export { sampleAnyPairing, sampleKnownPairing, sampleLadders, sampleShootOuts } from './sample';
export { addGoals, breakLevel, compareAggregates, compareScores, keepActive, sendOn } from './settle';
