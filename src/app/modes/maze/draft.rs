//! A maze at one moment: nothing yet, a picture, or a graph.

use std::sync::Arc;

use crate::maze::graph::{Backdrop, Graph};
use crate::maze::{self, End, Ends, Pixel};

#[derive(Clone, Default)]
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
        graph: Arc<Graph>,
        /// Where else the ends could be, if they are a guess.
        guess: Option<Vec<Pixel>>,
    },
}

impl Draft {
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
            Self::Read { guess: Some(others), .. } => Some((End::Goal, others)),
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
        let guess = maze.guess.map(|guess| guess.candidates.into_iter().skip(End::BOTH.len()).collect());
        Self::Read { graph: graph.into(), guess }
    }
}
