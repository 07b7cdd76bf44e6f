//! Nested lists in their many dresses, JSON objects and lines, and pasted examples.

mod common;

use common::{GRID, check, check_all, check_with};
use dungeon_read::{Format, Options};

#[test]
fn source_code() {
    check_all(
        GRID,
        &[
            GRID,
            "[ [ -8 , +0 , 41, ] ,\r\n [ 7 , -2000 , -6 ] , ]",
            "((-8, 0, 41), (7, -2_000, -6))",
            "g2 = [(-8, 0, 41),  # row [0]\n      (7, -2000, -6)]  # [[1]]",
            "print(Solution().calculateMinimumHP([[-8,0,41],[7,-2000,-6]]))",
            "assert solve(grid=[[-8,0,41],[7,-2000,-6]]) == 9, grid[0][1]",
            "g: List[List[int]] = [[-8,0,41],[7,-2000,-6]]",
            "np.array([[-8., 0., 41.], [7., -2.e3, -6.]], dtype=np.float64).astype(int)",
            "[array([-8,  0, 41], dtype=int32), array([7, -2000, -6], dtype=int32)]",
            "[[np.int64(-8), np.int64(0), np.int64(41)], [np.int64(7), np.int64(-2000), np.int64(-6)]]",
            "tensor([[-8, 0, 41],\n        [7, -2000, -6]], device='cuda:0')",
            "[[   -8     0\n     41]\n [    7 -2000\n     -6]]",
            "static const long g[2][3] = { {-8L, 0L, 41L}, /* {1, 2, 3}, */ {7, -2000LL, -6} };",
            "int main() {\n  vector<vector<int>> g{{-8,0,41},{7,-2000,-6}};\n  vector<int> d{0, 1};\n  return f(g[0][0], 2);\n}",
            "std::array<std::array<int, 3>, 2> g = {{{-8,0,41},{7,-2000,-6}}};",
            "auto g = {vector<int>{-8,0,41}, vector<int>{7,-2000,-6}};",
            "var g = new int[][] { new int[] {-8,0,41}, new[] {7,-2000,-6} };",
            "int[,] g = new int[2, 3] { {-8,0,41}, {7,-2000,-6} };",
            "Arrays.asList(Arrays.asList(-8,0,41), Arrays.asList(7,-2000,-6))",
            "List.of(new ArrayList<>(List.of(-8,0,41)), new ArrayList<>(List.of(7,-2000,-6)));",
            "val g = arrayOf(intArrayOf(-8,0,41), intArrayOf(7,-2000,-6))",
            "val g = Array(Array(-8,0,41), Array(7,-2000,-6))",
            "$g = array(array(-8,0,41), array(7,-2000,-6));",
            "g <- rbind(c(-8,0,41), c(7,-2000,-6))",
            "g := [2][3]int{{-8,0,41},{7,-2000,-6}}",
            "g := [...][]int64{[]int64{-8,0,41}, {7,-2000,-6}}",
            "let g: [[i32; 3]; 2] = [[-8i32, 0, 41], [7_i32, -2000, -6]];\nlet mut dp = vec![0; 200];",
            "let g: &[&[i32]] = &[&[-8,0,41], &[7,-2000,-6]];",
            "let g = [[-8,0,41],[7,-2000,-6]].map(|row| row.to_vec());",
            "const g: number[][] = [[-8n,0,41],[7,-2000,-6]]; // see https://example.org/174",
            "std::array<std::array<int, 3>, 2> g{{ {{-8,0,41}}, {{7,-2000,-6}} }};",
            "let g = vec![[-8,0,41].to_vec(), [7,-2000,-6].into()];",
            "@[@[@-8, @0, @41], @[@7, @-2000, @-6]]",
            "const g = [2][3]i32{ [3]i32{-8,0,41}, .{7,-2000,-6} };",
            "-- old = [[1]]\ng = [[(-8),0,41], -- first\n  [7,(-2000),(-6)]]",
            "#define G \\\n{{-8,0,41}, \\\n {7,-2000,-6}}",
            ">>> g = [[-8,0,41],\n...      [7,-2000,-6]]",
            "A = [-8, 0, 41; ...\n 7, -2000, -6]",
            "@(@(-8,0,41), @(7,-2000,-6))",
            "ARRAY[[-8,0,41],[7,-2000,-6]]",
            "A = [-8, 0, 41; 7, -2000, -6];  % 2 x 3",
            "A = [\n -8 0 41; % first\n 7 -2000 -6;\n];",
            "[[-8 0 41]; [7 -2000 -6]]",
            "[[\"-8\", \"0\", \"41\"], ['7', '-2,000', '-6']]",
        ],
    );
}

#[test]
fn text_around_a_grid() {
    check_all(
        GRID,
        &[
            "Level 2 (hard: start at (0,0), rooms in [-2000, 41]) is [[-8,0,41],[7,-2000,-6]], and (-8) hurts.",
            "[0,0] is the start of [[-8,0,41],[7,-2000,-6]] - a small grid",
            "1) it's `[[-8,0,41],[7,-2000,-6]]` :(",
            "**[[-8,0,41],[7,-2000,-6]]**",
            "\"[[\u{2212}8,0,41],[7,\u{2013}2000,-6]]\"",
            "```json\n[[-8 (K),0,41],[7,-2000,-6(P)]]\n```",
            "\u{feff}[[-8,\u{a0}0,41],\r[7,-2000,-6]]",
            "2 3\n[[-8,0,41],[7,-2000,-6]]",
            "[[-8,0,41],[7,-2000,-6]]\nThe answer is 9, at [0,0].\n",
            "> [[-8，0，41]，\n>  [7,-2000,-6]]",
            "<!-- [[1]] --> \\[\\[-8,0,41\\],\\[7,-2000,-6\\]\\]",
            "- [[-8,0,41],[7,-2000,-6]]",
        ],
    );
}

#[test]
fn flat_lists() {
    check(&[
        ("[2,-13,3]", "[[2,-13,3]]"),
        ("[5]", "[[5]]"),
        ("path[0] is in (2, 3) of [2, -13, 3]", "[[2,-13,3]]"),
        ("np.array([2, -13, 3])", "[[2,-13,3]]"),
        ("(2, -13, 3)", "[[2,-13,3]]"),
        ("[2; -13; 3]", "[[2],[-13],[3]]"),
        ("[1,2]\n[3,4]", "[[1,2],[3,4]] warning 2:5: flat lists…--format jsonl…"),
        ("{1,2},\n{3,4},", "[[1,2],[3,4]] warning…"),
        ("[1,2],[3,4]", "[[1,2],[3,4]] warning…"),
        ("[1 2\n 3 4]", "[[1,2],[3,4]] warning 2:5: each line…"),
        ("[1,2,\n3,4]", "[[1,2,3,4]] warning 2:4: a flat list over several lines…"),
        ("[1,2]\n[3]\n[4,5]", "error 2:3: this row has 1 room, but the first has 2…"),
        ("[x,2]\n[3,4]", "error 1:2: `x` is not a number"),
        ("[1,2]\n\n[3,4]", "error 3:5: there are several flat lists…"),
        ("int g[2][2] = {1,2,3,4};", "error 1:23: this flat list would have to be cut…"),
        ("grid:\n  - [1, 2]\n  - [3, 4]", "[[1,2],[3,4]] warning…"),
        (
            "m = 2, n = 2, grid = [1,2,3,4]",
            "error 1:30: this flat list would have to be cut into 2 x 2…",
        ),
        ("VALUES (1,2,3),(4,5,6);", "error there is no grid…"),
        ("VALUES (1,2,3),\n(4,5,6);", "error 2:7: the list before this one may be a row too…"),
        ("'((1 2 3) ; first\n  (4 5 6))", "[[1,2,3],[4,5,6]]"),
        ("shape: (2, 3)", "error there is no grid…"),
        ("from (0,0) to the end", "error there is no grid…"),
        ("np.zeros((3, 4))", "error there is no grid…"),
    ]);
    check_with(
        &Options::new().format(Format::Jsonl),
        &[("[1,2]\n\n[[3],[4]]\nx\n[5]", "[[1,2]]\n[[3],[4]]\nerror 4:2: this line…\n[[5]]")],
    );
}

#[test]
fn batches() {
    check(&[
        ("a = [[1]]; b = [[2,3]]", "[[1]]\n[[2,3]]"),
        ("[[1]][[2]]", "[[1]]\n[[2]]"),
        ("[[[1,2]],[[3],[4]]]", "[[1,2]]\n[[3],[4]]"),
        ("[[[1 2]]\n\n [[3 4]]]", "[[1,2]]\n[[3,4]]"),
        ("cases = [([[1]], 1), ([[-2]], 3)]", "[[1]]\n[[-2]]"),
        ("listOf(listOf(listOf(1,2)), listOf(listOf(3,4)))", "[[1,2]]\n[[3,4]]"),
        ("[[1]]\n\n[[2]]\n[[3,\n4]]\n[[5]]", "[[1]]\n[[2]]\n[[3,4]]\n[[5]]"),
        (
            "[[1]]\n[[2,x]]\n[[3],[4\n[[5]]",
            "[[1]]\nerror 2:5: `x`…\nerror 3:8: the line is cut short…\n[[5]]",
        ),
        ("[[1],[2\n[[3]]", "error 1:8: the line is cut short…\n[[3]]"),
        ("[[1]]\noops\n[[2]]", "[[1]]\nerror 2:5: this line has no grid…\n[[2]]"),
        ("[[1]]\n[[2]]\n[3]", "[[1]]\n[[2]]\nerror 3:4: this line…"),
        ("x = [[[1,x]],[[2]]]", "error 1:10: `x` is not a number\n[[2]]"),
    ]);
}

#[test]
fn objects() {
    check(&[
        (
            r#"{"id": 7, "name": "a \"b\" [[1]]", "grid": [[-1]], "expected": 2}"#,
            "[[-1]] id=7 name=a \"b\" [[1]] claim=2",
        ),
        (r#"{"route": [[0,0],["x",0.5]], "Dungeon": [[-1]], "tags": []}"#, "[[-1]]"),
        (r#"{"size": [1,1], "rooms": [[-1]]}"#, "[[-1]]"),
        ("{\n \"grid\":\n [[-1]],\n \"expected\":\n 2\n}", "[[-1]] claim=2"),
        (r#"{"grid": "[[-1]]", "expected": "2", "id": "a"}"#, "[[-1]] id=a claim=2"),
        (r#"{"input": {"dungeon": [[-1]]}, "output": 2}"#, "[[-1]] claim=2"),
        (r#"{"input": "dungeon = [[-1]]", "output": "2"}"#, "[[-1]] claim=2"),
        (r#"{"grid": [-1, 2]}"#, "[[-1,2]]"),
        (
            r#"{"name": "all", "cases": [{"grid": [[1]], "id": 1}, {"grid": [[2]], "id": 2}]}"#,
            "[[1]] id=1\n[[2]] id=2",
        ),
        (
            r#"[{"grid": [[1]], "expected": 1}, {"grid": [[2]], "expected": -9}]"#,
            "[[1]] claim=1\n[[2]] claim=-9",
        ),
        ("t = {'grid': [[-1]], 'name': 'x'}", "[[-1]] name=x"),
        ("const t = {grid: [[-1]], expected: 2};", "[[-1]] claim=2"),
        (r#"{"grid": [[1]], "expected": [2]}"#, "[[1]]"),
        (
            r#"{"a": [[1]], "b": [[2]]}"#,
            "error 1:24: this object has grids under both `a` and `b`…",
        ),
        (
            r#"{"grid": [1,2,3,4], "rows": 2}"#,
            "error 1:30: this object has a flat list and a shape…",
        ),
        (r#"{"grid": null, "other": [[1]]}"#, "error…"),
        (r#"{"grid": [["x"]], "other": [[1]]}"#, "error…"),
        (r#"{"grid": []}"#, "error 1:11: there are no rooms…"),
        (
            r#"{"grid": [[1]], "id": 1"#,
            "error 1:24: the input is cut short: it ends before the closing `}`",
        ),
        ("{\"grid\":[[1]]}\n{\"id\":2}\n{\"grid\":[[3]]}", "[[1]]\nerror 2:9: this line…\n[[3]]"),
    ]);
}

#[test]
fn pasted_examples() {
    let page = "174. Dungeon Game\nA grid such as [[9]] is 1 x 1.\nExample 1:\n-2 (K)\t-3\n1\t-5 (P)\n\
        Input: dungeon = [[-2,-3],[1,-5]]\nOutput: 7\nExplanation: via [[0,0],[1,0]].\n\
        Example 2:\nInput: dungeon = [[0]]\nOutput: 1\nConstraints:\n-1000 <= dungeon[i][j] <= 1000";
    check(&[
        (page, "[[-2,-3],[1,-5]] claim=7\n[[0]] claim=1"),
        ("Input: m = 1, n = 2, g = {{-1,2}} Output: 2", "[[-1,2]] claim=2"),
        ("**Input:** `[[-1]]`\n\n**Output:** `2`", "[[-1]] claim=2"),
        (
            "<strong>Input:</strong> d = [[-1]]\n<strong>Output:</strong> 2\n</pre>",
            "[[-1]] claim=2",
        ),
        ("Input\ndungeon =\n[[-1]]\nOutput\n2\nExpected\n2", "[[-1]] claim=2"),
        ("// Input: [[-1]]\n// Output: 2\nint f() {}", "[[-1]] claim=2"),
        ("Input: [2,-13]\nOutput: 12.", "[[2,-13]] claim=12"),
        (
            "Input\nT cases follow.\nOutput\nOne line each.\nSample Input:\n2\n1 1\n-1\n1 3\n0 0 -4\nSample Output:\n2\n5\n",
            "[[-1]] claim=2\n[[0,0,-4]] claim=5",
        ),
        ("Input:\n-1 -2\n-3 -4\nOutput: seven", "[[-1,-2],[-3,-4]] claim=?"),
        ("Input: [[1]]\nInput: [[1,x]]\nOutput: 1", "[[1]]\nerror 2:12: `x` is not a number"),
        ("Input: see above\nOutput: 7", "error 1:1: there is no grid after this label"),
        ("[[1]]\nInput: [[2]]", "[[1]]\nerror 2:1: this label comes after a grid…"),
        ("let a = [[1]]; let input: G = [[2]];", "[[1]]\n[[2]]"),
    ]);
}

#[test]
fn what_needs_evaluating_is_refused() {
    check_all(
        "error …",
        &[
            "vec![vec![0; 200]; 200]",
            "vec![0; 200]",
            "[[0; 2]; 2]",
            "[[0; 2], [1; 2]]",
            "[[1;2;3];[4;5;6]]",
            "[0] * n",
            "[[0] * 3] * 2",
            "[[1,2]] * 3",
            "3 * [[1,2]]",
            "[[1,2]] + rest",
            "[[0 for _ in range(3)] for _ in range(2)]",
            "[[1,2] for _ in range(2)]",
            "[[2-3]]",
            "[[2 - 3]]",
            "[[1, 2 -3]]",
            "[[2*3]]",
            "[[1,\n7 // 2\n]]",
            "[[-(5)]]",
            "[[--5]]",
            "[[1, n]]",
            "-np.array([[1,2]])",
            "np.array([[1,2]]).T",
            "np.transpose([[1,2]])",
            "[1 2; 3 4]'",
            "[[1,2],[3,4]][::-1]",
            "np.array([1,2,3,4]).reshape(2,2)",
            "np.reshape([1,2,3,4], (2,2))",
            "matrix(c(1,2,3,4), nrow=2)",
            "cbind(c(1,2), c(3,4))",
            "{vector<int>(3, 0), vector<int>(3, 0)}",
            "[new Array(3), new Array(3)]",
            "[[1,2], range(3, 5)]",
            "[[0x10]]",
            "[[010]]",
        ],
    );
}

#[test]
fn faults_are_placed() {
    check(&[
        ("", "error there is no grid…"),
        ("[]", "error 1:2: there are no rooms…"),
        ("[[1,2],[]]", "error 1:9: there are no rooms…"),
        ("[[1,2],\n [3]]", "error 2:4: this row has 1 room, but the first has 2"),
        ("[[1,2],3]", "error 1:8: a row in brackets should be here"),
        ("[[1,[2]],[3,4]]", "error 1:7: this is a list, where a room should be"),
        ("[[1,2],[[3,4]]]", "error 1:14: this is a grid, where a row should be"),
        ("[[x,2],[3,4]]", "error 1:3: `x` is not a number"),
        ("[[x,y],[3,4]]", "error 1:3: `x` is not a number"),
        ("[[1,2],[x,y]]", "error 1:9: `x` is not a number"),
        ("[[\"a\",\"b\"],[3,4]]", "error 1:3: `\"a\"` is not a number"),
        ("((1,x),(3,4))", "error 1:5: `x` is not a number"),
        ("m = 3, n = 3, g = [[1]]", "[[1]] warning 1:23: the size is given as 3 x 3…"),
        ("[[1,,2]]", "error 1:5: this cell is empty (--blank 0…)"),
        ("[[1,null]]", "error 1:5: `null` is not a number"),
        ("[[NaN]]", "error 1:3: `NaN` is not a number"),
        ("[[(5),1]]", "error 1:5: `(5)` could be positive or negative…"),
        ("[[1,000]]", "error 1:5: `000` starts with a zero…"),
        ("[[1,2 3]]", "error 1:7: a comma is missing before this"),
        ("é[[\u{2212}2147483649]]", "error…"),
        ("é [[\u{2212}2147483648,2147483648]]", "error 1:17: `2147483648` is out of range…"),
        ("[[1e400]]", "error 1:3: `1e400` is out of range…"),
        ("[[1.00000000000000000001]]", "error 1:3: `1.00000000000000000001` is not a whole number"),
        ("[[1,2],[3,4]", "error 1:13: the input is cut short: it ends before the closing `]`"),
        ("[[1,2],[3,4}]", "error 1:12: `]` should be here"),
        ("[[1,2]],[3,4]]", "error 1:14: this `]` closes nothing"),
        ("[1,2],[3,4]]", "error 1:12: this `]` closes nothing"),
        ("[[1,\u{1b}[2J]]", "error 1:5: `␛` is not a number"),
        ("int g[9][9] = {{1}};", "[[1]] warning 1:19: the size is given as 9 x 9…"),
        ("5 6\n7 8\n[[1,2]]", "[[1,2]] warning 1:1: rows of bare numbers were skipped…"),
    ]);
    check_with(&Options::new().blank(0), &[("[[1,,null]]", "[[1,0,0]]")]);
}
