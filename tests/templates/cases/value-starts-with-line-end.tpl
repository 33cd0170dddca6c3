    a = [[v]]
                    [[>parts/indented.tpl]]
end
