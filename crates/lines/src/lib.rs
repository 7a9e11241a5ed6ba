//! Short, shortest and best-scoring lines of Klondike play.
