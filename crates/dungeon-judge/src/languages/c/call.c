#ifdef DUNGEON_HEADERS
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif

/* Named before the solution can redefine `int`. */
typedef int dungeon_int;
typedef long long dungeon_long;

#define main dungeon_unused_main
#include "dungeon_source.c"

dungeon_long dungeon_call(dungeon_int **dungeon_grid, dungeon_int dungeon_rows,
                          dungeon_int dungeon_columns, dungeon_int *dungeon_sizes) {
    return DUNGEON_CALL;
}
