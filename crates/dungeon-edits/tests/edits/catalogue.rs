//! Each kind of slip has its edit and its hint. `«wrong→right»` marks a place that is mended.

use crate::edits;

/// The code with one side of each mark.
fn side(marked: &str, side: usize) -> String {
    let parts = marked.split(['«', '»']).enumerate();
    parts.map(|(at, part)| part.split('→').nth(side * (at % 2)).unwrap()).collect()
}

#[track_caller]
fn check(language: &str, marked: &str, hint: &str) {
    let (edits, right) = (edits(language, &side(marked, 0)), side(marked, 1));
    let mut mends = edits.mends().into_iter();
    let mend = mends.find(|mend| edits.apply(&[mend]).as_ref() == Some(&right));
    let slip = edits.describe(&mend.unwrap_or_else(|| panic!("no edit gives\n{right}")));
    assert!(slip.hint.contains(hint), "{}", slip.hint);
    let lines = (1..).zip(marked.lines()).filter(|(_, line)| line.contains('«'));
    assert_eq!(slip.lines, lines.map(|(number, _)| number).collect::<Vec<_>>());
}

const PYTHON: &str = "\
def solve(grid):
    m, n = len(grid), len(grid[0])
    dp = [[inf] * (n + 1) for _ in range(m + 1)]
    dp[m][n - 1] = 1
    for i in range(m - 1, -1, -1):
        for j in range(n - 1, -1, -1):
            dp[i][j] = max(1, min(dp[i + 1][j], dp[i][j + 1]) - grid[i][j])
    return dp[0][0]
";

const JAVA: &str = "\
class Solution {
    int solve(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] dp = new int[m][n];
        dp[m - 1][n - 1] = Math.max(1, 1 - grid[m - 1][n - 1]);
        for (int j = n - 2; j >= 0; j--) dp[m - 1][j] = Math.max(1, dp[m - 1][j + 1] - grid[m - 1][j]);
        for (int i = m - 2; i >= 0; i--) {
            dp[i][n - 1] = Math.max(1, dp[i + 1][n - 1] - grid[i][n - 1]);
            for (int j = n - 2; j >= 0; j--) {
                int in = Math.min(dp[i + 1][j], dp[i][j + 1]);
                dp[i][j] = Math.max(1, in - grid[i][j]);
            }
        }
        return dp[0][0];
    }
}
";

/// Each `mark` takes the place of its right side, wherever that stands in `right`.
#[track_caller]
fn check_in(language: &str, right: &str, marks: &[&str], hint: &str) {
    let marked =
        marks.iter().fold(right.to_owned(), |code, mark| code.replace(&side(mark, 1), mark));
    assert_ne!(marked, right);
    check(language, &marked, hint);
}

#[test]
fn one_token() {
    for (mark, hint) in [
        ("range(m - 1, «0→-1», -1)", "Does this loop reach row 0?"),
        ("range(n - 1, «0→-1», -1)", "Does this loop reach column 0?"),
        ("range(m«→ - 1», -1", "Which row does this loop start at?"),
        ("max(«0→1»,", "At 0 he is dead."),
        ("«max→min»(dp", "the greater or the smaller"),
        (") «+→-» grid", "Check the signs."),
        ("dp[i][«i→j» + 1]", "Which room does each index"),
        ("[[«0→float('inf')»]", "What does this value stand for?"),
        ("return dp[0][0]« + 1→»", "off by one"),
        ("] * «n→(n + 1)» for", "Is the table the right size"),
    ] {
        let right = PYTHON.replace("[inf]", "[float('inf')]");
        check_in("python", &right, &[mark], hint);
    }
    check_in("java", JAVA, &["i «>→>=» 0"], "Does this loop reach row 0?");
    check_in("java", JAVA, &["in «+→-» grid"], "Check the signs.");
}

#[test]
fn only_a_floor_that_is_too_low_is_about_death() {
    for (value, hint) in [
        ("max(«1→0», g[0][0])", "this limit"),
        ("min(«1→0», g[0][0])", "this limit"),
        ("min(«0→1», g[0][0])", "this limit"),
        ("1 - «min(0, g[0][0])→g[0][0]»", "this limit"),
        ("g[0][0] «>→>=» 1", "this limit"),
        ("g[0][0] «>=→>» 0", "At 0 he is dead."),
    ] {
        check("python", &format!("def solve(g):\n  return {value}\n"), hint);
    }
}

#[test]
fn idioms() {
    for (mark, hint) in [
        ("«[[inf] * (n + 1)] * m→[[inf] * (n + 1) for _ in range(m)]»", "different rows"),
        ("return dp«[m - 1][n - 1]→[0][0]»", "Which corner"),
        ("grid«[j][i]→[i][j]»", "right order"),
        ("len(grid), len(«grid→grid[0]»)", "height or its width"),
        ("«        →    »return", "Which loop"),
        ("«print(dp[0][0])→return dp[0][0]»", "the caller"),
    ] {
        check_in("python", &PYTHON.replace("range(m + 1)", "range(m)"), &[mark], hint);
    }
    let last = "grid[m - 1][n - 1]";
    let abs = format!("«Math.abs({last}) + 1→Math.max(1, 1 - {last})»");
    check_in("java", JAVA, &[&abs], "`abs`");
    check_in("java", JAVA, &[&format!("«1 - {last}→Math.max(1, 1 - {last})»")], "large orb");

    let rows = "const solve = (g) => Array(3).«fill([0])→fill(0).map(() => [0])»;";
    check("javascript", rows, "different rows");
    check("typescript", "function solve(g: number[]) { return Math.min(«→...»g); }", "an array");
    let settle = "void set(vector<int>«→&» row) { row[0] = 1; }\n\
        int solve(vector<vector<int>> g) { set(g[0]); return g[0][0]; }";
    check("cpp", settle, "a copy");
}

#[test]
fn the_same_edit_at_several_places_is_one_slip() {
    check_in("java", JAVA, &["Math.max(«0→1»,"], "At 0 he is dead.");
    check_in("java", JAVA, &["int j = «m→n» - 2", "[m][«m→n»]"], "height or its width");
    let neighbours = ["«grid→dp»[i + 1]", "«grid→dp»[i][j + 1]", "«grid→dp»[m - 1][j + 1]"];
    check_in("java", JAVA, &neighbours, "each variable");
}

#[test]
fn a_field_of_an_object_can_lack_a_clamp() {
    let code = "class Cell { int need; }\n\
        class Solution { int solve(Cell a, Cell b) { a.need = «b.need - 1→Math.max(1, b.need - 1)»; } }";
    check("java", code, "large orb");
}

#[test]
fn a_macro_is_not_swapped_for_one_that_does_not_exist() {
    let code = "#define MIN(a, b) ((a) < (b) ? (a) : (b))\n\
        int solve(int **g, int m, int *n) { return «MIN→fmax»(g[0][0], 1); }";
    check("c", code, "the greater or the smaller");
}

#[test]
fn comments_prints_demos_and_unused_functions_are_not_edited() {
    let code = "def old(g):\n    return 2 - 1\n\
        def solve(g):\n    print('1 + 1', 2 - 1)  # 1 < 2\n    return 1 - g[0][0]\nsolve([[1 + 1]])\n";
    let edits = edits("python", code);
    let lines: Vec<_> = edits.mends().iter().flat_map(|mend| edits.describe(mend).lines).collect();
    assert!(!lines.is_empty() && lines.iter().all(|&line| line == 5), "{lines:?}");
}

#[test]
fn rooms_loops_and_branches() {
    check_in("python", PYTHON, &["grid«[i + 1][j + 1]→[i][j]»"], "Which room");
    let rows = "def solve(g):\n  for row in «g→g[::-1]»:\n    last = row[0]\n  return last\n";
    check("python", rows, "Which way");
    let restart = "def solve(g):\n  j = 3\n  for row in g:\n    while j > 0:\n      j -= 1\n    \
        last = row[j]«→; j = 3»\n  return last\n";
    check("python", restart, "second time");
    let branches = "int solve(int **g) { int a = 0, b = 0;\nif (g[0][0] > 0) «a = 1→b = 2»;\n\
        else «b = 2→a = 1»;\nreturn a - b; }";
    check("c", branches, "Which loop or test");
    let contest =
        "int solve(vector<vector<int>> &g) { rep(i, 2) rep(j, 2) { g[i][j] «+=→-=» 1; } }";
    check("cpp", contest, "signs");
}

#[test]
fn no_edit_stores_in_what_later_variants_rely_on() {
    let code = "class Solution { static int FAR = 9; static int[][] WAYS = {{0, 1}};\n\
        int solve(int[][] g) { int a = FAR; a = WAYS[0][1]; g[0][0] = a; return a; } }";
    let edits = edits("java", code);
    for mended in edits.mends().iter().filter_map(|mend| edits.apply(&[mend])) {
        assert!(!mended.contains("; FAR =") && !mended.contains("WAYS[0][0] ="), "{mended}");
    }
}

#[test]
fn crashes_that_beginners_meet() {
    let method = "class S:\n  def go(self, i):\n    return i\n  def solve(self, g):\n    return «→self.»go(0)\n";
    check("python", method, "each name");
    check("python", "def solve(g):\n  columns = 1\n  return «colums→columns»\n", "each name");
    check("python", "def solve(g):\n  «→return »g[0][0] + 1\n", "the caller");
    let fill = "class S { int solve(int[][] g) { \
        «Arrays.fill(g, 1);→for (int[] eachRow : g) Arrays.fill(eachRow, 1);» return 1; } }";
    check("java", fill, "numbers, or rows");
    let next = "class S { int go(int i) { return go(«i++→i + 1»); } int solve(int[][] g) { return go(0); } }";
    check("java", next, "What does this line store");
}

#[test]
fn a_regular_expression_hides_no_code_and_opens_no_bracket() {
    let code = "function solve(g) { return Math.max(«0→1», 1 - g[0][0]); }\n\
        const opening = /\\(/;\n\
        const tidy = (text) => text.replace(/[\"(]/, \"\").split(/,\\s/);\n\
        const squeeze = (text) => text.replace(/\\s+/g, \" \");\n//été\n";
    check("javascript", code, "At 0 he is dead.");
}
