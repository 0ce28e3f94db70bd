//! The searches that there are.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// Spread evenly; finds a route with the fewest moves
    #[default]
    #[value(alias = "bfs")]
    BreadthFirst,
    /// Spread towards the goal first; finds a shortest route
    #[value(alias = "astar")]
    AStar,
    /// Go on until stuck, then back up
    #[value(alias = "dfs")]
    DepthFirst,
    /// Spread by cost, so round the mud; finds a shortest route
    Dijkstra,
    /// Always try what looks nearest to the goal
    Greedy,
    /// Spread from both ends until they meet; finds a route with the fewest moves
    Bidirectional,
    /// Keep the left hand on the wall
    WallFollower,
    /// The wall follower, with its loops cut out of the route
    WallFollowerCut,
    /// Follow walls, and leave them when the turns add up to nothing
    Pledge,
    /// Mark each passage, and never take one a third time
    Tremaux,
    /// Fill in dead ends until only the ways through are left
    DeadEndFilling,
}

impl Algorithm {
    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }
}
