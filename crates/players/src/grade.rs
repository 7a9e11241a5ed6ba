//! How hard a deal is for the players.

use std::fmt;
use std::str::FromStr;

use winnable_state::Game;

use crate::Player;
use crate::names::{self, ParseNameError};

/// A difficulty, from how often the [`Player`]s win. It is not calibrated on people.
///
/// The *simple* players are `random`, `greedy` and `tips`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The simple players win at least a quarter of their games.
    Easy,
    /// They win fewer, but `careful` wins at least three quarters of its games.
    Medium,
    /// Neither holds, but some player wins some game.
    Hard,
    /// No player wins any game.
    Expert,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name that it displays as and is parsed from.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// What it says of a deal, in a line.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Easy => "simple play often wins",
            Self::Medium => "careful play usually wins",
            Self::Hard => "it takes luck to win without peeking",
            Self::Expert => "no player won without peeking",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        names::parse(text, "grade", &Self::ALL, Self::name)
    }
}

/// The figures behind a [`Grade`]: each player's wins in [`Grading::TRIES`] games.
///
/// It displays as `medium (wins in 16 tries: random 0, greedy 3, tips 5, careful 16)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grading {
    wins: [u32; Player::ALL.len()],
}

impl Grading {
    /// The games that each player plays, with the seeds from 0 up.
    pub const TRIES: u32 = 16;

    /// The games that a player won: 0 for one that is not in [`Player::ALL`], and played none.
    pub const fn wins(&self, player: Player) -> u32 {
        if (player as usize) < self.wins.len() { self.wins[player as usize] } else { 0 }
    }

    /// The grade that the figures earn.
    pub const fn grade(&self) -> Grade {
        let [random, greedy, tips, careful] = self.wins;
        let simple = random + greedy + tips;
        if 4 * simple >= 3 * Self::TRIES {
            Grade::Easy
        } else if 4 * careful >= 3 * Self::TRIES {
            Grade::Medium
        } else if simple + careful > 0 {
            Grade::Hard
        } else {
            Grade::Expert
        }
    }
}

impl fmt::Display for Grading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wins = Player::ALL.map(|player| format!("{player} {}", self.wins(player)));
        write!(f, "{} (wins in {} tries: {})", self.grade(), Self::TRIES, wins.join(", "))
    }
}

/// Has each of [`Player::ALL`] play a position [`Grading::TRIES`] times. The result is the same on each run.
///
/// It does not solve the position: one that cannot be won comes out as [`Grade::Expert`], so ask
/// the solver before you show that grade. Every other grade stands on a replayed win.
///
/// ```
/// use winnable_players::{Grade, Grading, Player, grade};
/// use winnable_state::{Deal, Game, Rules};
///
/// let games = (1..).map(|n| Game::new(&Deal::from_seed(n), Rules::default()));
/// let easy = games.map(|game| grade(&game)).find(|g| g.grade() == Grade::Easy).unwrap();
/// assert!((1..=Grading::TRIES).contains(&easy.wins(Player::Greedy)));
/// ```
pub fn grade(game: &Game) -> Grading {
    let wins = |player: Player| {
        (0..Grading::TRIES).map(|seed| u32::from(player.wins(game, seed.into()))).sum()
    };
    Grading { wins: Player::ALL.map(wins) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_threshold_lies_where_the_docs_put_it() {
        for (wins, grade) in [
            ([4, 4, 4, 0], Grade::Easy),
            ([4, 4, 3, 16], Grade::Medium),
            ([0, 0, 0, 12], Grade::Medium),
            ([4, 4, 3, 11], Grade::Hard),
            ([1, 0, 0, 0], Grade::Hard),
            ([0, 0, 0, 1], Grade::Hard),
            ([0, 0, 0, 0], Grade::Expert),
        ] {
            assert_eq!(Grading { wins }.grade(), grade, "{wins:?}");
        }
        assert_eq!(
            Grading { wins: [0, 3, 5, 16] }.to_string(),
            "medium (wins in 16 tries: random 0, greedy 3, tips 5, careful 16)"
        );
    }
}
