//! What is wrong with a maze, and its searches' captions.
