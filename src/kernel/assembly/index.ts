export { countKeys, countLanes, countTeams, countTotals, emptyCounters } from './count';
export { addTeamValue, addWhereSameTeam, startKey, weighAverages, weighRecords } from './keys';
export { BYTE_STRIDE, HEAP, KEY_STRIDE } from './layout';
export { allocateTeams, placeTeams } from './place';
export { drawWords, GENERATOR } from './random';
export {
  drawLots,
  keepChangedChunks,
  levelAcross,
  limitKeys,
  openEveryChunk,
  splitLevelTeams,
  startRanking,
} from './rank';
export { playKnownPairing, sampleAnyPairing, sampleShootOuts, sampleSomeLanes } from './sample';
export { countEveryScore, countExtraGoals, countSomeScores, emptyScores, layOutPages } from './scorebook';
export { addGoals, breakLevel, compareAggregates, compareScores, keepActive, sendOn } from './settle';
