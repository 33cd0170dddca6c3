# `./dev translate` refreshes the .po files. Meson's own targets for that need a list of every source.
i18n.gettext('karakuri')
