# yaml-language-server: $schema=scenario.schema.json
title: Copa América 2024
notes:
  - Cards are not simulated, so those tie-breakers fall through to lots.
model: poisson
teams: sheets/copa-america-2024.poisson.csv
hosts: United States
seed: 2024
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Argentina, Peru, Chile, Canada]
      B: [Mexico, Ecuador, Venezuela, Jamaica]
      C: [United States, Uruguay, Panama, Bolivia]
      D: [Brazil, Colombia, Paraguay, Costa Rica]
    # CONMEBOL's order, as sportingnews.com gives it.
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  # Only the final has extra time (mundoalbiceleste.com).
  - knockout: [1A v 2B, 1B v 2A, 1C v 2D, 1D v 2C]
    extra-time: false
    third-place: { extra-time: false }
    final: { extra-time: true }

aliases:
  United States: [USA]

results: results/copa-america-2024.csv
