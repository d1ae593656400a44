# yaml-language-server: $schema=scenario.schema.json
title: 1954 World Cup
notes:
  - Sources differ on whether the bracket was drawn. It is drawn here.
  - Lots or a replayed final settled a match still level after extra time. Here the model holds a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1954.csv
sheets:
  poisson: sheets/world-cup-1954.poisson.csv
options:
  world-cup-dice: { third-die: added-goals }
hosts: Switzerland
seed: 1954
runs: 10M

stages:
  - name: Group stage
    groups:
      1: [Brazil, France, Mexico, Yugoslavia]
      2: [Hungary, Turkey, West Germany, South Korea]
      3: [Uruguay, Austria, Czechoslovakia, Scotland]
      4: [England, Italy, Belgium, Switzerland]
    fixtures: [1 v 3, 2 v 4, 1 v 4, 2 v 3] # the two seeds play only the other two
    extra-time: true
    points: 2
    tiebreakers:
      - { by: goal-difference, from: 3 } # places that decide nothing
      - { by: goals, from: 3 }
      - { by: play-off, line: 2, drawn: lots }
      - { by: goal-average, across: 2 } # picks the two who play off, when all four are level
      - lots
  - name: Quarter-finals
    draws:
      Group 2 draw: [W2, R2]
      Group 4 draw: [W4, R4]
    ties: [W1 v 1st in Group 2 draw, R1 v 2nd in Group 2 draw, W3 v 1st in Group 4 draw, R3 v 2nd in Group 4 draw]
  - draws:
      Semi-finals draw: [winner of Quarter-finals 3, winner of Quarter-finals 4]
    knockout:
      - winner of Quarter-finals 1 v 1st in Semi-finals draw
      - winner of Quarter-finals 2 v 2nd in Semi-finals draw
    third-place: true

aliases:
  South Korea: [Korea Republic]
  Turkey: [Türkiye]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1954.csv
rulings: # each dated by the last match before it
  - { date: 1954-06-19, in: Group 1, order: [Brazil, Yugoslavia], by: lots }
  - { date: 1954-06-19, in: Group 3, order: [Uruguay, Austria], by: lots }
  - { date: 1954-06-23, in: Group 2 draw, order: [Hungary, West Germany], by: draw }
  - { date: 1954-06-23, in: Group 4 draw, order: [England, Switzerland], by: draw }
  - { date: 1954-06-27, in: Semi-finals draw, order: [Uruguay, Austria], by: draw }
