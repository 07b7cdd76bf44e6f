#include <cstdlib>
#include <iostream>
#include <memory>
#include <vector>
#ifdef DUNGEON_HEADERS
#include "dungeon_harness/bits/stdc++.h"
using namespace std;
#endif

// All of this comes before the solution, which may redefine `int` or any short name.
typedef int dungeon_int;
typedef long long dungeon_long;

template <class Room> auto dungeon_copy(int **grid, int rows, int columns) {
    if (std::getenv("DUNGEON_UNBUFFERED")) std::cout << std::unitbuf;
    std::vector<std::vector<Room>> rooms;
    for (int r = 0; r < rows; r++) rooms.emplace_back(grid[r], grid[r] + columns);
    return rooms;
}

static long long dungeon_flushed(long long answer) {
    std::cout.flush();
    return answer;
}

DUNGEON_CLASS
#define main dungeon_unused_main
#include "dungeon_source.cpp"

dungeon_long dungeon_call(dungeon_int **dungeon_grid, dungeon_int dungeon_rows,
                          dungeon_int dungeon_columns, dungeon_int *) {
    auto dungeon_rooms = dungeon_copy<DUNGEON_ROOM>(dungeon_grid, dungeon_rows, dungeon_columns);
    return dungeon_flushed(DUNGEON_CALL);
}
