test('spreadsheets', find_program('sheets.sh'), suite: 'sheets', kwargs: tap)
test('libreoffice', find_program('libreoffice.sh'), suite: ['sheets', 'toolchains'], kwargs: tap)
