[[a]] [[with-dash_2]] [[9]] ([[none]]) [[名前]] [[café]]
[[a]][[a]] [[sum]] ([[a.member]])
