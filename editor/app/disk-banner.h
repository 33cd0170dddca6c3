/* A bar that appears while the file has changed, broken or vanished, and offers the ways out. */
#pragma once

#include "document/storage.h"

#include <adwaita.h>

#define KK_TYPE_DISK_BANNER (kk_disk_banner_get_type())
G_DECLARE_FINAL_TYPE(KkDiskBanner, kk_disk_banner, KK, DISK_BANNER, AdwBin)

GtkWidget *kk_disk_banner_new(KkStorage *storage);
