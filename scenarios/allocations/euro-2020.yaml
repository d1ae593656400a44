# The best four of six thirds: the Euros of 2020 and 2024.
# Each row gives the groups whose thirds meet these opponents, in order. Its letters are the groups that go through.
against: [1B, 1C, 1E, 1F]
rows: |
  ADBC AEBC AFBC DEAB DFAB EFBA EDCA FDCA EFCA EFDA EDBC FDCB FECB FEDB FEDC
