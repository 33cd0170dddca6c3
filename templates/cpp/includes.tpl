[[?machine.uses.min]]#include <algorithm>[[:]][[?machine.uses.max]]#include <algorithm>[[/]][[/]]
[[?machine.uses.abs]]#include <cstdlib>[[/]]
