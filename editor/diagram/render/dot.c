#include "diagram/render/dot.h"

#include <gvc.h>
#include <stdio.h>
#include <stdlib.h>

int
kk_lay_out_dot(void)
{
    GVC_t *context = gvContext();
    Agraph_t *graph = agread(stdin, NULL);
    if (!graph || gvLayout(context, graph, "dot") != 0)
        return EXIT_FAILURE;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        printf("%s %.0f %.0f\n", agnameof(node), ND_coord(node).x, ND_coord(node).y);
    gvFreeLayout(context, graph);
    agclose(graph);
    gvFreeContext(context);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
