//! Klondike players that do not peek, and the grades they give to deals.
