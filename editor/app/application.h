/* The editor as a program: its command line, its windows and what they share. */
#pragma once

#include <adwaita.h>

#define KK_APPLICATION_ID "org.karakuri.Editor"
#define KK_RESOURCE_ROOT "/org/karakuri/Editor"

#define KK_TYPE_APPLICATION (kk_application_get_type())
G_DECLARE_FINAL_TYPE(KkApplication, kk_application, KK, APPLICATION, AdwApplication)

/* Also sets up the process: its locale and translations. Call it before any thread is started. */
KkApplication *kk_application_new(void);
