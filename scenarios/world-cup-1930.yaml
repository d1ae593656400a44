# yaml-language-server: $schema=scenario.schema.json
title: 1930 World Cup
notes:
  - There was no third-place match, so the beaten semi-finalists share third.
  - A knockout match still level after extra time was replayed. Here the model settles it with a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1930.csv
sheets:
  poisson: sheets/world-cup-1930.poisson.csv
options:
  world-cup-dice: { third-die: added-goals }
hosts: Uruguay
seed: 1930
runs: 10M

stages:
  - name: Group stage
    groups:
      1: [France, Mexico, Argentina, Chile]
      2: [Yugoslavia, Brazil, Bolivia]
      3: [Romania, Peru, Uruguay]
      4: [United States, Belgium, Paraguay]
    points: 2
    tiebreakers:
      - { by: goal-difference, from: 2 } # places that decide nothing
      - { by: goals, from: 2 }
      - { by: play-off, line: 1, drawn: lots }
      - { by: goal-average, across: 1 } # picks the two who play off, when more are level
  - knockout: [W1, W2, W3, W4]
    draw: once

aliases:
  United States: [USA]

results: results/world-cup-1930.csv
rulings: # each dated by the last match before it
  - { date: 1930-07-22, in: Semi-finals draw, order: [Argentina, United States, Uruguay, Yugoslavia], by: draw }
