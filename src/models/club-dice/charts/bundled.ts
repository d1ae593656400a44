export const BUNDLED_CHARTS = 'charts/club-dice.yaml';
