// Solutions that go wrong in each way, in each of the site's languages.

import { dungeon } from "./harness.js";

// Floods and hoards go in large steps. Small ones reach the time limit first on a busy machine.
const IN_C = {
  print: 'printf("seen\\n");',
  crash: "volatile int past = dungeon[0][1];",
  hang: "for (volatile int on = 1; on;) {}",
  flood: 'for (;;) printf("%9999s\\n", "again");',
  hoard: "for (;;) { void *volatile kept = malloc(1 << 24); }",
};
const IN_JAVASCRIPT = {
  print: 'console.log("seen");',
  crash: "dungeon[1][0]++;",
  hang: "while (dungeon) {}",
  flood: 'while (dungeon) console.log("again".repeat(999));',
  hoard: "for (const kept = []; kept.push(new Float64Array(1e8)); ) {}",
  recurse: "return 1 + calculateMinimumHP(dungeon);",
  deep: `function calculateMinimumHP(d) {
  const memo = new Map();
  const need = (r, c) => {
    if (r === d.length || c === d[0].length) return r + c === d.length + d[0].length - 1 ? 1 : Infinity;
    const key = \`\${r},\${c}\`;
    if (!memo.has(key)) memo.set(key, Math.max(1, Math.min(...[0, 1].map((down) => need(r + down, c + 1 - down))) - d[r][c]));
    return memo.get(key);
  };
  return need(0, 0);
}`,
};
const LANGUAGES = {
  Python: {
    name: "python",
    print: 'print("seen");',
    crash: "dungeon[0][1];",
    hang: "all(repeat(1));",
    flood: 'any(print("again" * 999) for _ in count());',
    hoard: "[[1] * 200_000_000 for _ in count()];",
    recurse: "f = cache(lambda n: f(n + 1)); f(0);",
    deep: `def calculateMinimumHP(d):
    @lru_cache(None)
    def need(r, c):
        if r == len(d) or c == len(d[0]):
            return 1 if r + c == len(d) + len(d[0]) - 1 else inf
        return max(1, min(need(r + down, c + 1 - down) for down in (0, 1)) - d[r][c])
    return need(0, 0)`,
  },
  JavaScript: { name: "javascript", ...IN_JAVASCRIPT },
  TypeScript: { name: "typescript", ...IN_JAVASCRIPT },
  C: {
    name: "c",
    ...IN_C,
    recurse: "volatile int x = calculateMinimumHP(dungeon, rows, columnSizes); if (x) return x;",
    deep: `int memo[200][200];
int need(int **d, int m, int n, int r, int c) {
    if (r == m || c == n) return r + c == m + n - 1 ? 1 : 1e9;
    if (!memo[r][c]) memo[r][c] = fmax(1, fmin(need(d, m, n, r + 1, c), need(d, m, n, r, c + 1)) - d[r][c]);
    return memo[r][c];
}
int calculateMinimumHP(int **d, int m, int *n) { memset(memo, 0, m * sizeof *memo); return need(d, m, *n, 0, 0); }`,
  },
  "C++": {
    name: "cpp",
    ...IN_C,
    recurse: "volatile int x = calculateMinimumHP(dungeon); if (x) return x;",
    deep: `int calculateMinimumHP(vector<vector<int>> &d) {
    int m = d.size(), n = d[0].size();
    map<pair<int, int>, int> memo;
    function<int(int, int)> need = [&](int r, int c) {
        if (r == m || c == n) return r + c == m + n - 1 ? 1 : INT_MAX;
        if (!memo.count({r, c})) memo[{r, c}] = max(1, min(need(r + 1, c), need(r, c + 1)) - d[r][c]);
        return memo[{r, c}];
    };
    return need(0, 0);
}`,
  },
};

/** Each language's title, with a browser to try it in. */
export const CASES = [
  ...Object.keys(LANGUAGES).map((title) => [title, "Chromium"]),
  ["Python", "Firefox"],
];

/** A language's pieces of code, with its model answer. `doing` puts a piece on `line` of its starter. */
export function programs(title) {
  const language = LANGUAGES[title];
  const [starter, model] = [[], ["--solved"]].map((flags) =>
    dungeon(["new", language.name, ...flags, "-o", "-"]),
  );
  const doing = (code) => starter.replace(/return 0;?$/m, `${language.print} ${code} $&`);
  const line = starter.split("\n").findIndex((text) => /return 0;?$/.test(text)) + 1;
  return { ...language, model, doing, line };
}
