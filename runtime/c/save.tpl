// Saves. They use neither stdio nor strtod, so no locale or library can change a number.

[[>save-tables.tpl]]

[[>save-write.tpl]]

[[>save-words.tpl]]

[[>save-read.tpl]]
