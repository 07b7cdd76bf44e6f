//! Models of the known wrong solutions, for the explainer and the judge alike.

pub mod forward;
