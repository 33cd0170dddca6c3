/* Fits the process to the system that it runs on, before GTK starts. */
#pragma once

#include <gio/gio.h>

/* Sets the locale, finds the translations and chooses a renderer. */
void kk_environment_prepare(void);

/* Turns off what needs a service that @bus lacks, of which GTK would warn. @bus may be NULL. */
void kk_environment_fit_to_bus(GDBusConnection *bus);
