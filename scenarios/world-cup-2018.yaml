# yaml-language-server: $schema=scenario.schema.json
title: 2018 World Cup
notes:
  - Cards are not simulated, so the fair-play tie-breaker falls through to lots (in the dice game, to Tradition first).
model: world-cup-dice
teams: sheets/world-cup-2018.csv
sheets:
  poisson: sheets/world-cup-2018.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Russia
seed: 2018
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Russia, Saudi Arabia, Egypt, Uruguay]
      B: [Morocco, Iran, Portugal, Spain]
      C: [France, Australia, Peru, Denmark]
      D: [Argentina, Iceland, Croatia, Nigeria]
      E: [Costa Rica, Serbia, Brazil, Switzerland]
      F: [Germany, Mexico, Sweden, South Korea]
      G: [Belgium, Panama, Tunisia, England]
      H: [Colombia, Japan, Poland, Senegal]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2B, 1C v 2D, 1E v 2F, 1G v 2H, 1B v 2A, 1D v 2C, 1F v 2E, 1H v 2G]
    third-place: true

aliases:
  Iran: [IR Iran]
  South Korea: [Korea Republic]

results: results/world-cup-2018.csv
rulings: # each dated by the last match before it
  - { date: 2018-06-28, in: Group H, order: [Japan, Senegal], by: fair play }
