# Karakuri for GNU Make. See builds.md in the manual.
#
#   include karakuri.mk
#   GENERATED := $(call karakuri_gen,door.ksm -t c -o generated)
#
# karakuri_gen takes the arguments of `karakuri gen`, defines the rules, and gives the outputs' paths.
#
# Only `gen` knows the names of the outputs, so it is asked while the makefile is read. It then also
# says whether any is stale, by content. That needs no stamp, and follows a change of options too.

KARAKURI ?= karakuri

# These goals go ahead even if a machine has errors.
KARAKURI_CLEAN_GOALS ?= %clean

karakuri_gen = $(call _karakuri_answer,$1,$(shell \
    $(KARAKURI) gen $1 --list-outputs --check 2>/dev/null || echo :stale:))

_karakuri_answer = $(strip $(if $(filter-out :stale:,$2), \
    $(call _karakuri_define,$1,$(filter-out :stale:,$2),$(filter :stale:,$2)), \
    $(call _karakuri_fail,$1)))

_karakuri_fail = $(if $(filter-out $(KARAKURI_CLEAN_GOALS),$(or $(MAKECMDGOALS),all)), \
    $(shell $(KARAKURI) gen $1 --list-outputs >/dev/null) \
    $(error karakuri gen $1 failed))

# A variable that is set with `=` repeats the call, so the first output marks it as done.
_karakuri_define = $(if $(_karakuri_arguments/$(firstword $2)),,$(eval $(value _karakuri_rules))) $2

# $1 is the arguments, $2 the outputs, and $3 is not empty if one of them is stale. Make looks at
# the outputs' times again after their empty recipe, so what `gen` left alone is not recompiled.
# Fresh outputs have a rule too, for `make clean all`.
define _karakuri_rules
_karakuri_arguments/$(firstword $2) := $1
_karakuri_default_goal := $(.DEFAULT_GOAL)
$2 karakuri-gen/$(firstword $2): _karakuri_arguments := $(_karakuri_arguments/$(firstword $2))
ifneq ($3,)
.PHONY: karakuri-gen/$(firstword $2)
$2: karakuri-gen/$(firstword $2) ;
karakuri-gen/$(firstword $2): ; $(KARAKURI) gen $(_karakuri_arguments)
else
$2: ; $(KARAKURI) gen $(_karakuri_arguments)
endif
.DEFAULT_GOAL := $(_karakuri_default_goal)
endef
