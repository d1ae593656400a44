# yaml-language-server: $schema=scenario.schema.json
title: Champions League 2024-25
notes:
  - Cards and club coefficients are not simulated, so those tie-breakers fall through to lots.
  - A draw is fixed only as far as the results show it.
model: poisson
teams: sheets/champions-league-2024-25.poisson.csv
seed: 2025
runs: 1M

stages:
  - league: all
    fixtures: results
    # UEFA's order, as givemesport.com gives it.
    tiebreakers:
      [
        goal-difference,
        goals,
        away-goals,
        wins,
        away-wins,
        opponents-points,
        opponents-goal-difference,
        opponents-goals,
      ]
    zones: { Top eight: 1-8 }
  # A draw sends one club of each pair to each half. The better-placed club hosts the second leg (cbssports.com).
  - name: Play-offs
    draws:
      Pair 9-10: [9th to 10th in League]
      Pair 11-12: [11th to 12th in League]
      Pair 13-14: [13th to 14th in League]
      Pair 15-16: [15th to 16th in League]
      Pair 17-18: [17th to 18th in League]
      Pair 19-20: [19th to 20th in League]
      Pair 21-22: [21st to 22nd in League]
      Pair 23-24: [23rd to 24th in League]
    ties:
      - 1st in Pair 17-18 v 1st in Pair 15-16
      - 1st in Pair 23-24 v 1st in Pair 9-10
      - 1st in Pair 19-20 v 1st in Pair 13-14
      - 1st in Pair 21-22 v 1st in Pair 11-12
      - 2nd in Pair 17-18 v 2nd in Pair 15-16
      - 2nd in Pair 23-24 v 2nd in Pair 9-10
      - 2nd in Pair 19-20 v 2nd in Pair 13-14
      - 2nd in Pair 21-22 v 2nd in Pair 11-12
    legs: 2
  - draws:
      Pair 1-2: [1st to 2nd in League]
      Pair 3-4: [3rd to 4th in League]
      Pair 5-6: [5th to 6th in League]
      Pair 7-8: [7th to 8th in League]
    ties:
      - winner of Play-offs 1 v 1st in Pair 1-2
      - winner of Play-offs 2 v 1st in Pair 7-8
      - winner of Play-offs 3 v 1st in Pair 3-4
      - winner of Play-offs 4 v 1st in Pair 5-6
      - winner of Play-offs 5 v 2nd in Pair 1-2
      - winner of Play-offs 6 v 2nd in Pair 7-8
      - winner of Play-offs 7 v 2nd in Pair 3-4
      - winner of Play-offs 8 v 2nd in Pair 5-6
    legs: 2
  - knockout: [winners of Round of 16]
    legs: 2
    leg-order: drawn
    final: { legs: 1 }

aliases:
  Atalanta: [Atalanta BC]
  Bayern Munich: [Bayern München]
  Benfica: [Sport Lisboa e Benfica]
  Feyenoord: [Feyenoord Rotterdam]
  Inter: [Inter Milan, Internazionale]
  Paris Saint-Germain: [PSG]
  PSV Eindhoven: [PSV]
  Sparta Prague: [Sparta Praha]
  Sporting CP: [Sporting Clube de Portugal]

results: results/champions-league-2024-25.csv
