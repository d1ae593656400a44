# The best four of six thirds: the World Cups of 1986 to 1994, and Euro 2016.
# Each row gives the groups whose thirds meet these opponents, in order. Its letters are the groups that go through.
against: [1A, 1B, 1C, 1D]
rows: |
  CDAB CABE CABF DABE DABF EABF CDAE CDAF CAFE DAFE CDBE CDBF ECBF EDBF CDFE
