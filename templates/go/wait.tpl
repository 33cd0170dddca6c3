if [[?wait.source/\/\/.*$/]]kkHolds := [[wait]]kkHolds[[:]][[wait]][[/]] {
