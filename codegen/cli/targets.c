#include "base/paths.h"
#include "cli/cli.h"
#include "target/pack.h"

static const char *
get_text(const KkManifest *manifest, const char *key)
{
    const KkSetting *setting = kk_manifest_find(manifest, "pack", "", key);
    return setting ? setting->value : "";
}

KkExit
kk_cli_targets(KkCli *cli)
{
    if (!kk_cli_parse(cli, NULL, 0, 0))
        return KK_EXIT_USAGE;
    g_auto(GStrv) names = kk_pack_list_built_in();
    if (!*names)
        kk_error_in_file(cli->diagnostics, kk_data_dir(), "the built-in targets are missing");
    for (char **name = names; *name; name++) {
        g_autoptr(KkManifest) manifest = kk_pack_read_manifest(*name, cli->diagnostics);
        if (manifest)
            g_print("%-13s %s; %s\n", *name, get_text(manifest, "description"),
                    get_text(manifest, "verified"));
    }
    return kk_cli_status(cli);
}
