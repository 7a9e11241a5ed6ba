//! Other programs' Klondike deal numbers, files and move notations.
