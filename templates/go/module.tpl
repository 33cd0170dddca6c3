[[machine.notice|comment]]

module driver

go 1.19
