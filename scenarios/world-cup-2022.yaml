# yaml-language-server: $schema=scenario.schema.json
title: 2022 World Cup
notes:
  - Cards are not simulated, so the fair-play tie-breaker falls through to lots (in the dice game, to Tradition first).
model: world-cup-dice
teams: sheets/world-cup-2022.csv
sheets:
  poisson: sheets/world-cup-2022.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Qatar
seed: 2022
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Qatar, Ecuador, Senegal, Netherlands]
      B: [England, Iran, United States, Wales]
      C: [Argentina, Saudi Arabia, Mexico, Poland]
      D: [Denmark, Tunisia, France, Australia]
      E: [Germany, Japan, Spain, Costa Rica]
      F: [Morocco, Croatia, Belgium, Canada]
      G: [Switzerland, Cameroon, Brazil, Serbia]
      H: [Uruguay, South Korea, Portugal, Ghana]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2B, 1C v 2D, 1E v 2F, 1G v 2H, 1B v 2A, 1D v 2C, 1F v 2E, 1H v 2G]
    third-place: true

aliases:
  Iran: [IR Iran]
  Netherlands: [Holland]
  South Korea: [Korea Republic]
  United States: [USA]

results: results/world-cup-2022.csv
