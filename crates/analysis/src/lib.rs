//! Hints, reviews of played games, and the reasons why a Klondike deal is lost.
