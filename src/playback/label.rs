//! The few things that a picture or table of any search says for itself. `words` has their English.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Step(u64),
    StepOf {
        step: u64,
        steps: u64,
    },
    /// A film passes this many steps in a frame.
    FastForward(u64),
    /// In a race, from 0.
    Place(usize),
    /// The entries of a listing that there is no room for.
    More(usize),
    Empty,
    /// The heading of a narration's reason.
    Why,

    // The heads of a table's columns.
    StepNumber,
    Algorithm,
    Line,
    Code,
    Happening,
    Note,

    Worksheet,
    Answers,
    PupilsName,
    /// What to do with a worksheet whose picture shows this step.
    Task(u64),
    /// The picture on a page of answers shows this step.
    Result(u64),
}
