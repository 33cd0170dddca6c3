-- Saves. Numbers are written and read digit by digit, so that no locale can change them.
do
    [[>save-tables.tpl]]

    [[>save-write.tpl]]

    [[>save-read.tpl]]
end
