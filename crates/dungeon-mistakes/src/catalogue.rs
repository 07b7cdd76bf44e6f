//! Each known mistake: its name, a hint, grids that expose it, and how it is recognised.

use dungeon_game::Grid;

use crate::Observation;
use crate::models::{backward, bound, memo, routes, shapes};

/// A known way to get the problem wrong.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// A short name that programs can rely on.
    pub name: &'static str,
    /// What the solution does, to follow "It behaves like".
    pub title: &'static str,
    /// Something to think about, which stops short of the solution.
    pub hint: &'static str,
    exposed_by: &'static [&'static [&'static [i32]]],
    pub(crate) sign: Sign,
}

#[derive(Debug)]
pub(crate) enum Sign {
    /// A model gives the same answers.
    Answers(fn(&[Observation<'_>]) -> bool),
    /// It fails on certain shapes and on no others.
    Shapes(fn(&[Observation<'_>]) -> bool),
    /// Only whoever runs the solution can tell.
    Running,
}

impl Mistake {
    /// Whether it is a way of working that no small change makes right. `best-sum` does not count,
    /// since the right method with no clamp gives the same answers.
    pub fn is_method(&self) -> bool {
        ["forward-pair", "forward-separate", "richest-route", "greedy", "memo-ignores-path"]
            .contains(&self.name)
    }

    /// Small grids on which a solution with this mistake goes wrong.
    pub fn grids(&self) -> impl Iterator<Item = Grid> {
        self.exposed_by.iter().map(|rows| Grid::from_rows(*rows).expect("the rows match"))
    }
}

/// Its time grows exponentially.
pub const EVERY_ROUTE: Mistake = Mistake {
    name: "every-route",
    title: "a search that tries every route",
    hint: "Many routes pass through the same room. How often is the way on from it worked out?",
    exposed_by: &[],
    sign: Sign::Running,
};

/// It passes a grid alone, and fails it after others.
pub const LEAKED_STATE: Mistake = Mistake {
    name: "leaked-state",
    title: "a solution that keeps state between calls",
    hint: "Look for a global, a static, a class attribute or a default argument that outlives a \
           call. What does it hold when the next grid arrives?",
    exposed_by: &[],
    sign: Sign::Running,
};

/// It does arithmetic on the greatest integer.
pub const SENTINEL_OVERFLOW: Mistake = Mistake {
    name: "sentinel-overflow",
    title: "a solution whose stand-in for infinity overflows",
    hint: "What happens to the greatest integer when a negative room is subtracted from it?",
    exposed_by: &[&[&[-1, -1]], &[&[-1], &[-1]]],
    sign: Sign::Answers(backward::sentinel_overflow),
};

/// Every known mistake.
pub static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "forward-pair",
        title: "a forward pass that keeps one way into each room",
        hint: "One way in has needed less so far, and the other leaves more health. Can you tell \
               which is better without seeing the rooms ahead?",
        exposed_by: &[
            &[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]],
            &[&[1, 0, -3], &[-3, -2, -3], &[3, 0, -3]],
        ],
        sign: Sign::Answers(routes::forward_pair),
    },
    Mistake {
        name: "forward-separate",
        title: "a forward pass that keeps the best sum and the best lowest point separately",
        hint: "The two numbers in a room can come from different routes. Can one knight have both?",
        exposed_by: &[
            &[&[1, -4, 5, -99], &[2, -2, -2, -1]],
            &[&[1, 2], &[-4, -2], &[5, -2], &[-99, -1]],
        ],
        sign: Sign::Answers(routes::forward_separate),
    },
    Mistake {
        name: "best-sum",
        title: "one minus the best sum of a route",
        hint: "He must be alive after every room, not only after the last. Can a later orb pay for \
               an earlier demon?",
        exposed_by: &[&[&[-3, 5]]],
        sign: Sign::Answers(backward::best_sum),
    },
    Mistake {
        name: "richest-route",
        title: "the need of the route with the best sum",
        hint: "The route that ends richest may dip lowest on the way. Which of the two decides \
               what he must start with?",
        exposed_by: &[&[&[3, -20, 30], &[-3, 4, 0]]],
        sign: Sign::Answers(routes::richest),
    },
    Mistake {
        name: "greedy",
        title: "a walk that always takes the better next room",
        hint: "A pleasant room can lead to terrible ones. What would you have to know about a room \
               to choose it safely?",
        exposed_by: &[&[&[0, 1, -9], &[0, -9, -9], &[0, 0, 0]]],
        sign: Sign::Answers(routes::greedy),
    },
    Mistake {
        name: "zero-is-alive",
        title: "a solution that counts a health of 0 as alive",
        hint: "At 0 he is dead. What is the least that he may have at the start, and after a room?",
        exposed_by: &[&[&[0]], &[&[-1, 5]]],
        sign: Sign::Answers(backward::zero_is_alive),
    },
    Mistake {
        name: "no-clamp",
        title: "a solution that lets a need fall under 1",
        hint: "A large orb makes the subtraction come out at 0 or less. Can he walk into that room \
               with so little? Check the last room and the edges too.",
        exposed_by: &[&[&[100]], &[&[-3, 9, 0]], &[&[-3, -9, -9], &[-9, 30, 0], &[-9, 0, 0]]],
        sign: Sign::Answers(backward::no_clamp),
    },
    Mistake {
        name: "low-bound",
        title: "a search whose upper bound is too low",
        hint: "It is right until the answer gets large. How much can the worst grid within the \
               limits need?",
        exposed_by: &[&[&[-1000, -1000, 0]]],
        sign: Sign::Answers(bound::low_bound),
    },
    Mistake {
        name: "memo-ignores-path",
        title: "a memo keyed on the room, while the result depends on the way there",
        hint: "Two calls for one room can differ in their other arguments. Is there a question \
               about a room whose answer does not depend on how he got there?",
        exposed_by: &[
            &[&[0, -5, -9], &[0, 0, -1], &[-9, -1, -1]],
            &[&[0, 0, -9], &[-5, 0, -1], &[-9, -1, -1]],
        ],
        sign: Sign::Answers(memo::ignores_path),
    },
    Mistake {
        name: "first-room-skipped",
        title: "a solution that leaves out the first room",
        hint: "The room where he starts can hurt or heal him like any other.",
        exposed_by: &[&[&[-4, 0]]],
        sign: Sign::Answers(backward::first_room_skipped),
    },
    Mistake {
        name: "last-room-skipped",
        title: "a solution that leaves out the last room",
        hint: "He must survive the last room too. What does he need on entering it?",
        exposed_by: &[&[&[0, -4]]],
        sign: Sign::Answers(backward::last_room_skipped),
    },
    Mistake {
        name: "worse-neighbour",
        title: "a solution that takes the worse of two ways on",
        hint: "The knight chooses his own route. Which neighbour would he pick?",
        exposed_by: &[&[&[0, -4], &[0, 0]]],
        sign: Sign::Answers(backward::worse_neighbour),
    },
    Mistake {
        name: "wrong-direction",
        title: "the right recurrence, run from the wrong end",
        hint: "It answers for a knight who walks from the last room to the first. On which rooms \
               does a need depend: those behind him, or those ahead?",
        exposed_by: &[&[&[5, -3]]],
        sign: Sign::Answers(backward::wrong_direction),
    },
    SENTINEL_OVERFLOW,
    Mistake {
        name: "sentinel-too-small",
        title: "a solution whose stand-in for infinity is too small",
        hint: "Leaving the grid looks cheaper to it than finishing. How large can a real need be?",
        exposed_by: &[&[&[0, -1000, -1000, -1000]]],
        sign: Sign::Answers(backward::sentinel_too_small),
    },
    Mistake {
        name: "rows-columns-swapped",
        title: "a solution that mixes up rows and columns",
        hint: "It is right on square grids and fails on others. Check which size each index and \
               each table is measured against.",
        exposed_by: &[&[&[0, 0, -1], &[0, 0, -2]], &[&[0, 0], &[0, 0], &[-1, -2]]],
        sign: Sign::Shapes(shapes::swapped),
    },
    Mistake {
        name: "one-row-or-column",
        title: "a solution that cannot handle a single row or column",
        hint: "It is right whenever there are two rows and two columns. What does it take for \
               granted about a room's neighbours?",
        exposed_by: &[&[&[-2]], &[&[-1, -2]], &[&[-1], &[-2]]],
        sign: Sign::Shapes(shapes::single_line),
    },
    EVERY_ROUTE,
    LEAKED_STATE,
];
