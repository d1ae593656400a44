version: 1
title: La Liga
known-as: [SP1, Primera División de España, Spain Primera División, Spanish Primera División, La Liga, LaLiga]
also-called: [Primera División]
editions:
  - from: 2006
    to: 2025
    clubs: 20
    stages:
      - league: all
        # RFEF rule 201, as restated by socialbites.ca.
        tiebreakers:
          - { by: head-to-head, level: two, measures: [goal-difference] }
          - { by: head-to-head, level: more, measures: [points, goal-difference] }
          - goal-difference
          - goals
        zones: { Top four: 1-4, Relegated: last 3 }
    notes: Cards are not simulated, so fair play as a tie-breaker falls through to lots.
