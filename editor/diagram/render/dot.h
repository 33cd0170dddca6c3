/* `karakuri-render --lay-out-dot`, the process in which arrange.c runs Graphviz. */
#pragma once

/* Reads a graph in DOT from standard input, and prints "NAME X Y" for the centre of each node, in
 * whole points with Y upwards. Returns the exit status. */
int kk_lay_out_dot(void);
