# yaml-language-server: $schema=scenario.schema.json
title: Euro 2024
notes:
  - Cards and the qualifying rank are not simulated, so those tie-breakers fall through to lots. So does the shoot-out
    between two level teams that have just drawn with each other.
model: poisson
teams: sheets/euro-2024.poisson.csv
hosts: Germany
seed: 2024
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Germany, Scotland, Hungary, Switzerland]
      B: [Spain, Croatia, Italy, Albania]
      C: [Slovenia, Denmark, Serbia, England]
      D: [Poland, Netherlands, Austria, France]
      E: [Belgium, Slovakia, Romania, Ukraine]
      F: [Turkey, Georgia, Portugal, Czech Republic]
    # UEFA's order, as hermann-baum.de and worldsoccertalk.com give it. "again" and the thirds' order are unsourced.
    tiebreakers: [{ by: head-to-head, again: true }, goal-difference, goals, lots]
    best: { place: 3, take: 4, tiebreakers: [goal-difference, goals, wins, lots], allocation: euro-2020 }
  - knockout: [1B v 3*, 1A v 2C, 1F v 3*, 2D v 2E, 1E v 3*, 1D v 2F, 1C v 3*, 2A v 2B]

aliases:
  Czech Republic: [Czechia]
  Netherlands: [Holland]
  Turkey: [Türkiye]

results: results/euro-2024.csv
rulings:
  - { date: 2024-06-25, in: Group C, order: [Denmark, Slovenia], by: discipline }
