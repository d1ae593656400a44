# The charts of Roberto Chiavini's World Cup dice game, "The Dream to end all Dreams" (TCS, 2010), to change for house rules.
# Name your copy in a scenario, under options: { world-cup-dice: { charts: FILE } }. What you leave out stays as it is here.
version: 1

# Goals, from 0 to 20, by the sum of two dice.
goals:
  #   A B C D E F G H I J K L M N O P Q R S T U
  2:  0 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3
  3:  0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4
  4:  0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4
  5:  0 0 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4
  6:  0 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4
  7:  0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5
  8:  0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5
  9:  1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5
  10: 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5
  11: 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6
  12: 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6

# One more d6, when the third die acts: nothing, "add 2", "shift +1" column, or "times 2 (0 becomes 1)".
third-die:
  # 1930 to 1958
  added-goals: 1 nothing, 2-3 add 1, 4 add 2, 5 add 3, 6 add 4
  # From 1962
  shifts: 1 shift +1, 2 shift +2, 3 shift +3, 4 shift +4, 5 times 2 (0 becomes 1), 6 times 3 (0 becomes 2)

# With tradition, the higher Tradition wins if the kicks end level. Otherwise, or if they are equal, it is sudden death.
shoot-out:
  kicks: 5
  scores-on: 1-4
  tradition: yes
