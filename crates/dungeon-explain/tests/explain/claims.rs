//! Each claim that a sentence makes, held against every route of the grid.
//!
//! Each sentence with a number in the answer, the proof, the forward methods or the steps must have
//! one of the forms in `CLAIMS`, so a new one cannot go unchecked.
//! In a form, `#` is a number, `@` a room, and `~` some moves.

use std::collections::HashSet;
use std::sync::LazyLock;

use dungeon_explain::{Trace, Worksheets};
use dungeon_game::{Grid, Method};
use dungeon_mistakes::forward::{Keep, Pass};
use regex_lite::Regex;
use serde_json::Value;

use crate::grids::random_with_seed;
use crate::oracle::{Room, Rooms, visited};

/// The numbers, the rooms and the moves in a sentence, each in their order.
struct Said<'a> {
    n: Vec<i64>,
    at: Vec<Room>,
    way: Vec<&'a str>,
    grid: &'a Rooms,
    /// The section or the step that it is in, with its boards and its other sentences.
    around: &'a Value,
}

type Claim = (&'static str, fn(&Said<'_>) -> bool);

const CLAIMS: &[Claim] = &[
    (r"Why # is enough|The knight needs # health", |s| s.n[0] == s.grid.answer()),
    (r"Why # is not enough|Starting with #", |s| s.n[0] == s.grid.answer() - 1),
    (r"He starts with # and leaves the only room with #\.", |s| {
        s.n == [s.grid.answer(), s.n[0] + s.grid.at((0, 0))]
    }),
    (r"Starting with #, he survives the route ~\.", |s| {
        s.n[0] == s.grid.answer() && s.grid.need(s.way[0]) == s.n[0] && s.way[0] == s.drawn(0)
    }),
    (r"His health is lowest after room @, where he has #\.", |s| {
        s.grid.lowest(&s.drawn(0)) == (s.at[0], s.n[0] - s.grid.answer())
            && s.grid.answer() > s.n[0]
    }),
    (r"His health never falls below what he starts with\.", |s| s.grid.lowest(&s.drawn(0)).1 >= 0),
    (r"He must be alive when he sets out, so no grid needs less than #\.", |s| {
        s.grid.answer() == s.n[0]
    }),
    (r"Starting with #, he dies in the first room\.", |s| s.grid.survived(s.n[0]) == 0),
    (r"Starting with #, he survives at best only the first room\.", |s| {
        s.grid.survived(s.n[0]) == 1
    }),
    (r"Starting with #, he survives at best # rooms, as far as @\.", |s| {
        s.grid.survived(s.n[0]) == s.n[1]
            && (s.at[0].0 + s.at[0].1 + 1) as i64 == s.n[1]
            && s.grid.most(s.n[0], s.at[0]) > Some(0)
    }),
    (
        r"Even by the healthiest way in, he dies in .*, and every route goes through (that room|one of them)\.",
        |s| {
            let deaths: Vec<_> = s
                .grid
                .all()
                .filter(|&room| {
                    s.grid.most(s.grid.answer() - 1, room).is_some_and(|health| health < 1)
                })
                .collect();
            deaths.starts_with(&s.at)
                && deaths.len() == s.at.len() + s.n.iter().sum::<i64>() as usize
                && s.grid
                    .routes
                    .iter()
                    .all(|route| visited(route).any(|room| deaths.contains(&room)))
        },
    ),
    (r"Two ways meet in room @\.", |s| {
        s.ways().iter().all(|way| visited(way).last() == Some(s.at[0]))
            && s.ways()[0].pop() != s.ways()[1].pop()
    }),
    (r"So far ~ needs a start of #, and its rooms add up to #\.", |s| {
        s.way[0] == s.ways()[0] && s.n == [s.grid.need(s.way[0]), s.grid.sum(s.way[0])]
    }),
    (r"~ needs # so far, and adds up to #\.", |s| {
        s.way[0] == s.ways()[1] && s.n == [s.grid.need(s.way[0]), s.grid.sum(s.way[0])]
    }),
    (r"The method keeps ~, which has needed less\.", |s| {
        s.way[0] == s.kept(Keep::Safest) && s.grid.need(s.way[0]) < s.grid.need(&s.ways()[1])
    }),
    (r"The method keeps ~, which adds up to more\.", |s| {
        s.way[0] == s.kept(Keep::Richest) && s.grid.sum(s.way[0]) > s.grid.sum(&s.ways()[1])
    }),
    (
        r"But a demon that takes # is still ahead, in room @, and ~ has less health to meet it with\.",
        |s| {
            s.grid.at(s.at[0]) == -s.n[0]
                && s.grid.lowest(&s.drawn(0)).0 == s.at[0]
                && s.at[0].0 + s.at[0].1 > s.way[0].len()
                && s.way[0] == s.ways()[0]
                && s.grid.sum(s.way[0]) < s.grid.sum(&s.ways()[1])
        },
    ),
    (
        r"But on the way that sum has dipped to #, in room @, and no orb after that helps a knight who died there\.",
        |s| [&s.ways()[0], &s.drawn(0)].iter().all(|way| s.grid.lowest(way) == (s.at[0], s.n[0])),
    ),
    (r"(With the best moves after @,|So) the kept way needs #\.|The kept way needs #", |s| {
        s.grid.need(&s.drawn(0)) == s.n[0]
            && s.grid.best_after(&s.ways()[0]) == s.n[0]
            && s.n[0] > s.grid.answer()
    }),
    (r"The dropped one needs only #\.|The dropped way needs #", |s| {
        s.grid.need(&s.drawn(1)) == s.n[0] && s.grid.answer() == s.n[0]
    }),
    (r"Without that one, the method ends with #\.", |s| s.n[0] == s.forward_answer()),
    (r"(Here that|On this one it) gives #, but the answer is #\.", |s| {
        s.n == [s.forward_answer(), s.grid.answer()] && s.n[0] != s.n[1]
    }),
    (r"Starting with #, each room leaves him .*", |s| {
        (0..2).any(|board| {
            s.grid.need(&s.drawn(board)) == s.n[0]
                && s.grid
                    .sums(&s.drawn(board))
                    .map(|(_, sum)| sum + s.n[0])
                    .eq(s.n[1..].iter().copied())
        })
    }),
    (r"He must leave the last room, @, with at least #\.", |s| {
        s.at[0] == s.room() && s.grid.next(s.room()) == [None, None] && s.n[0] == 1
    }),
    (r"From @, the rooms to the right and below both need #\.", |s| {
        s.at[0] == s.room() && s.grid.next(s.room()) == [Some(s.n[0]); 2]
    }),
    (r"From @, the room to the right needs # and the one below #, so he goes right\.", |s| {
        s.at[0] == s.room()
            && s.grid.next(s.room()) == [Some(s.n[0]), Some(s.n[1])]
            && s.n[0] < s.n[1]
    }),
    (r"From @, the room to the right needs # and the one below #, so he goes down\.", |s| {
        s.at[0] == s.room()
            && s.grid.next(s.room()) == [Some(s.n[0]), Some(s.n[1])]
            && s.n[0] > s.n[1]
    }),
    (r"From @ he can only go right, to a room that needs #\.", |s| {
        s.at[0] == s.room() && s.grid.next(s.room()) == [Some(s.n[0]), None]
    }),
    (r"From @ he can only go down, to a room that needs #\.", |s| {
        s.at[0] == s.room() && s.grid.next(s.room()) == [None, Some(s.n[0])]
    }),
    (r"This room is empty, so he needs # on entering too\.", |s| s.is_room(0, s.n[0])),
    (r"The demon takes #, so he needs # on entering\.", |s| {
        s.n[0] > 0 && s.is_room(-s.n[0], s.n[1])
    }),
    (r"The orb gives #, so he needs only # on entering\.", |s| {
        s.n[0] > 0 && s.is_room(s.n[0], s.n[1])
    }),
    (r"The orb's # covers that, but he must arrive alive, so he needs #\.", |s| {
        s.is_room(s.n[0], s.n[1])
            && s.grid.next(s.room()).into_iter().flatten().min().unwrap_or(1) <= s.n[0]
    }),
    (r"He starts in room @, so its need is the answer: #\.", |s| {
        s.at[0] == (0, 0) && s.n[0] == s.grid.answer()
    }),
    (r"The route goes from each room to the neighbour that needs less\.", |s| {
        s.route().len() == s.grid.routes[0].len()
            && visited(&s.route()).zip(visited(&s.route()).skip(1)).all(|(from, to)| {
                s.grid.next(from).into_iter().flatten().min() == s.grid.need_from(to)
            })
    }),
    (r"The needs of the other rows are overwritten, so this method gives no route\.", |s| {
        s.route().is_empty()
    }),
    (r"(Room @|The first call) asks @ for its need\.", |s| {
        visited(&s.route()).collect::<Vec<_>>().ends_with(&s.at) && s.at.last() == Some(&s.room())
    }),
    (r"The memo has it already: #\.", |s| s.grid.need_from(s.room()) == Some(s.n[0])),
    (r".*(so they need|under the last room, which needs) #\.", |s| s.n[0] == 1),
    (r"The grid has # routes?\.", |s| s.n[0] as usize == s.grid.routes.len()),
    (r"Route # is (~|\(no moves\))\.", |s| {
        s.grid.routes[s.n[0] as usize - 1] == s.route() && s.way.concat() == s.route()
    }),
    (r"Its running sum is lowest in room @, at #\.", |s| {
        s.grid.lowest(&s.route()) == (s.at[0], s.n[0])
    }),
    (r"Its running sum never falls below #\.", |s| s.grid.lowest(&s.route()).1 >= s.n[0]),
    (r"So it needs #, the best so far\.", |s| {
        s.n[0] == s.grid.need(&s.route()) && s.best_before().is_none_or(|best| s.n[0] < best)
    }),
    (r"So it needs #, no better than #\.", |s| {
        s.n[0] == s.grid.need(&s.route()) && s.best_before() == Some(s.n[1]) && s.n[0] >= s.n[1]
    }),
    (r"No route needs less than (~|\(no moves\)) does, so the answer is #\.", |s| {
        s.way.concat() == s.route() && [s.grid.need(&s.route()), s.grid.answer()] == [s.n[0]; 2]
    }),
    (
        r"The one that makes all its right moves first needs #, so the answer is at least # and at most #\.",
        |s| s.n == [s.grid.need(&s.grid.routes[0]), 1, s.n[0]],
    ),
    (r"The answer is from # to #, so try #, in the middle\.", |s| {
        (s.n[0]..=s.n[1]).contains(&s.grid.answer()) && s.n[2] == (s.n[0] + s.n[1]) / 2
    }),
    (r"Starting with that, he gets through, so the answer is at most #\.", |s| {
        s.grid.answer() <= s.n[0]
    }),
    (r"Starting with that, he dies on every route, so the answer is over #\.", |s| {
        s.grid.answer() > s.n[0]
    }),
    (r"Only one number is left in the range, so it is the answer: #\.", |s| {
        s.n[0] == s.grid.answer()
    }),
    (r"guess = \(# \+ #\) / 2 = #; (low|high) = #", |s| s.n[0] + s.n[1] == 2 * s.n[3]),
    (r"guess = \(# \+ #\) / 2 = #\.5, rounded down to #; (low|high) = #", |s| {
        s.n[0] + s.n[1] == 2 * s.n[3] + 1 && s.n[5] == s.n[3]
    }),
];

#[test]
fn every_sentence_is_true_and_every_form_is_met() {
    let mut met = HashSet::new();
    let ranges = [-6..=4, -9..=9, -3..=3, -20..=10, i32::MIN..=i32::MAX];
    let random = (0..1200).map(|seed| {
        let range = ranges[seed as usize / 25 % 5].clone();
        random_with_seed(1 + seed % 5, 1 + seed / 5 % 5, range, seed.into())
    });
    // Few random grids fool a forward method, and hardly any do so twice. These all do it once.
    let traps = Worksheets::new(200, 4, 4, 0).unwrap();
    let twice = Grid::from_rows([[1, -8, 7, -7], [1, -6, 1, -1], [-4, -9, 8, -4], [8, -9, 3, -9]]);
    let grids = random.chain(traps.grids().iter().cloned()).chain(twice);
    for (grid, &method) in grids.zip(Method::ALL[1..].iter().cycle()) {
        let trace: Value = serde_json::from_str(&Trace::new(grid.view(), method).json()).unwrap();
        let rooms = Rooms::new(grid);
        let mut check = |grid: &Rooms, around: &Value, text: &Value| {
            met.extend(check_text(grid, around, text.as_str().unwrap_or_default()));
        };
        check(&rooms, &trace, &trace["headline"]);
        for section in [&trace["answer"], &trace["proof"]] {
            texts_of(section).for_each(|text| check(&rooms, section, text));
        }
        for attempt in items(&trace["forward"]) {
            let other = attempt["other_grid"].as_str().map(|rows| {
                Rooms::new(
                    Grid::from_rows(serde_json::from_str::<Vec<Vec<i32>>>(rows).unwrap()).unwrap(),
                )
            });
            for text in texts_of(&attempt["trap"]).chain([&attempt["verdict"]]) {
                check(other.as_ref().unwrap_or(&rooms), &attempt["trap"], text);
            }
        }
        for step in items(&trace["replay"]["steps"]) {
            check(&rooms, step, &step["sentence"]);
            if step["arithmetic"].as_str().is_some_and(|text| text.starts_with("guess")) {
                check(&rooms, step, &step["arithmetic"]);
            }
        }
    }
    let unmet: Vec<_> =
        CLAIMS.iter().map(|claim| claim.0).filter(|form| !met.contains(form)).collect();
    assert_eq!(unmet, [""; 0]);
}

/// Gives the forms that it met.
fn check_text(grid: &Rooms, around: &Value, text: &str) -> Vec<&'static str> {
    static FORMS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let pattern = |form: &str| {
            form.replace('#', r"-?\d+").replace('@', r"\(\d+, \d+\)").replace('~', "[RD]+")
        };
        CLAIMS
            .iter()
            .map(|(form, _)| Regex::new(&format!("^({})$", pattern(form))).unwrap())
            .collect()
    });
    static PARTS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\((\d+), (\d+)\)|(-?\d+)|\b([RD]+)\b").unwrap());

    let check = |sentence: &str| {
        let Some(index) = FORMS.iter().position(|form| form.is_match(sentence)) else {
            assert!(!PARTS.is_match(sentence), "nothing checks: {sentence}");
            return None;
        };
        let parts: Vec<_> = PARTS.captures_iter(sentence).collect();
        let group = |number| parts.iter().filter_map(move |part| Some(part.get(number)?.as_str()));
        let at = group(1)
            .zip(group(2))
            .map(|(row, column)| (row.parse().unwrap(), column.parse().unwrap()));
        let n = group(3).map(|number| number.parse().unwrap()).collect();
        let said = Said { n, at: at.collect(), way: group(4).collect(), grid, around };
        assert!(CLAIMS[index].1(&said), "untrue of {:?}: {sentence}", grid.grid);
        Some(CLAIMS[index].0)
    };
    text.replace(". ", ".\n").lines().filter_map(check).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn texts_of(section: &Value) -> impl Iterator<Item = &Value> {
    let boards = items(&section["boards"]).flat_map(|board| [&board["caption"], &board["note"]]);
    items(&section["paragraphs"]).chain(boards).chain([&section["heading"]])
}

fn room_of(value: &Value) -> Room {
    serde_json::from_value(value.clone()).unwrap()
}

fn moves_of(rooms: &Value) -> String {
    let letter = |(from, to): (&Value, &Value)| if from[0] == to[0] { 'R' } else { 'D' };
    items(rooms).zip(items(rooms).skip(1)).map(letter).collect()
}

impl Said<'_> {
    /// The route on one of the section's boards.
    fn drawn(&self, board: usize) -> String {
        moves_of(&self.around["boards"][board]["route"])
    }

    fn ring(&self) -> Room {
        room_of(&self.around["boards"][0]["ring"])
    }

    /// The two boards' routes, as far as the ring.
    fn ways(&self) -> [String; 2] {
        [0, 1].map(|board| self.drawn(board)[..self.ring().0 + self.ring().1].to_owned())
    }

    fn kept(&self, keep: Keep) -> String {
        Pass::new(self.grid.grid.view(), keep).route_to(self.ring()).to_string()
    }

    fn forward_answer(&self) -> i64 {
        let keep =
            if self.around["heading"] == "The safest way" { Keep::Safest } else { Keep::Richest };
        Pass::new(self.grid.grid.view(), keep).answer() as i64
    }

    fn room(&self) -> Room {
        room_of(&self.around["room"])
    }

    fn route(&self) -> String {
        moves_of(&self.around["route"])
    }

    fn is_room(&self, holds: i64, need: i64) -> bool {
        (self.grid.at(self.room()), self.grid.need_from(self.room())) == (holds, Some(need))
    }

    fn best_before(&self) -> Option<i64> {
        let before = self.grid.routes.iter().take_while(|route| **route != self.route());
        before.map(|route| self.grid.need(route)).min()
    }
}
