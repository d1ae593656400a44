# yaml-language-server: $schema=scenario.schema.json
title: 2023 Women's World Cup
notes:
  - Cards are not simulated, so the fair-play tie-breaker falls through to lots.
model: poisson
teams: sheets/womens-world-cup-2023.poisson.csv
hosts: [Australia, New Zealand]
seed: 2023
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [New Zealand, Norway, Philippines, Switzerland]
      B: [Australia, Republic of Ireland, Nigeria, Canada]
      C: [Spain, Costa Rica, Zambia, Japan]
      D: [England, Haiti, Denmark, China]
      E: [United States, Vietnam, Netherlands, Portugal]
      F: [France, Jamaica, Brazil, Panama]
      G: [Sweden, South Africa, Italy, Argentina]
      H: [Germany, Morocco, Colombia, South Korea]
    # FIFA's order, as si.com gives it.
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2C, 1E v 2G, 1C v 2A, 1G v 2E, 1B v 2D, 1F v 2H, 1D v 2B, 1H v 2F]
    third-place: true

aliases:
  China: [China PR]
  Netherlands: [Holland]
  Republic of Ireland: [Ireland]
  South Korea: [Korea Republic]
  United States: [USA]

results: results/womens-world-cup-2023.csv
