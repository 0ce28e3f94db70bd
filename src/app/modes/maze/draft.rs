//! A maze at one moment: nothing yet, a picture, or a graph.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::maze::graph::{Backdrop, Graph};
use crate::maze::{self, End, Ends, Guess, Pixel};

#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Draft {
    /// None is ready yet.
    #[default]
    Blank,
    /// A picture that is being read, or could not be.
    Unread {
        backdrop: Backdrop,
        /// Those that the user has pointed out.
        ends: Ends,
        trouble: Option<maze::Error>,
    },
    Read {
        #[serde(with = "crate::media::wire::shared")]
        graph: Arc<Graph>,
        caveat: Option<Caveat>,
    },
}

/// What the user should know of a reading.
#[derive(Clone, Serialize, Deserialize)]
pub enum Caveat {
    /// The ends are a guess, and these are where else one could be.
    Guessed(Vec<Pixel>),
    GoesOutside,
}

impl Draft {
    pub fn sure(graph: Arc<Graph>) -> Self {
        Self::Read { graph, caveat: None }
    }

    pub fn graph(&self) -> Option<&Arc<Graph>> {
        match self {
            Self::Read { graph, .. } => Some(graph),
            _ => None,
        }
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        match self {
            Self::Blank => None,
            Self::Unread { backdrop, .. } => Some(backdrop),
            Self::Read { graph, .. } => graph.backdrop.as_ref(),
        }
    }

    pub fn backdrop_mut(&mut self) -> Option<&mut Backdrop> {
        match self {
            Self::Blank => None,
            Self::Unread { backdrop, .. } => Some(backdrop),
            Self::Read { graph, .. } => Arc::make_mut(graph).backdrop.as_mut(),
        }
    }

    pub fn trouble(&self) -> Option<&maze::Error> {
        match self {
            Self::Unread { trouble, .. } => trouble.as_ref(),
            _ => None,
        }
    }

    pub fn size(&self) -> Option<Pixel> {
        let of_picture = || self.backdrop().map(|backdrop| backdrop.picture.dimensions().into());
        self.graph().map(|graph| graph.size()).or_else(of_picture)
    }

    /// The start and goal in the picture, as far as they are known.
    pub fn ends(&self) -> Ends {
        match self {
            Self::Blank => [None; 2],
            Self::Unread { ends, .. } => *ends,
            Self::Read { graph, .. } => {
                graph.ends.map(|end| Some(graph.centre(end).map(|at| at.round() as u32)))
            }
        }
    }

    /// The end that is in doubt, and the places to offer for it.
    pub fn offer(&self) -> Option<(End, &[Pixel])> {
        match self {
            Self::Unread { trouble: Some(trouble), .. } => {
                Some((trouble.unsettled()?, trouble.candidates()))
            }
            Self::Read { caveat: Some(Caveat::Guessed(others)), .. } => Some((End::Goal, others)),
            _ => None,
        }
    }

    /// `earlier` is an older reading of the same picture.
    pub fn of_picture(backdrop: Backdrop, ends: Ends, earlier: Option<&Graph>) -> Self {
        let maze = match maze::read(&backdrop.flattened(), ends) {
            Ok(maze) => maze,
            Err(trouble) => return Self::Unread { backdrop, ends, trouble: Some(trouble) },
        };
        let mut graph = maze::survey(&maze).over(backdrop, &maze);
        if let Some(earlier) = earlier {
            graph.inherit(earlier);
        }
        let caveat = match maze.guess {
            Some(Guess { candidates }) => {
                Some(Caveat::Guessed(candidates.into_iter().skip(End::BOTH.len()).collect()))
            }
            None => maze.goes_outside.then_some(Caveat::GoesOutside),
        };
        Self::Read { graph: graph.into(), caveat }
    }
}
