//! Self-contained HTML pages for Klondike solutions, analyses and win rates.
