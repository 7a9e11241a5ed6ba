//! Choices that go by a name, in flags, in requests and in checkpoints alike.

use winnable_formats::{App, Format, Notation, Numbering};
use winnable_players::{Aim, Grade, Player};
use winnable_solver::Shortcut;
use winnable_state::{RunRule, Scoring, SpaceRule, StockRule};

use crate::{Error, Result};

/// One of a few choices, such as a scoring or a player. A front end can list them and parse them
/// without knowing them.
///
/// ```
/// use winnable_engine::{Named, SolutionKind};
///
/// assert_eq!(SolutionKind::from_name("best-score")?, SolutionKind::BestScore);
/// assert!(SolutionKind::choices().iter().any(|kind| kind.name() == "shortest"));
/// # Ok::<(), winnable_engine::Error>(())
/// ```
pub trait Named: Copy + Send + Sync + 'static {
    /// Every choice. Later releases may add some.
    fn choices() -> &'static [Self];

    /// What it is called.
    fn name(self) -> &'static str;

    /// What it means, in a line, if its name does not say enough.
    fn meaning(self) -> Option<&'static str> {
        None
    }

    /// The choice of this name.
    ///
    /// # Errors
    /// With the names that there are.
    fn from_name(name: &str) -> Result<Self> {
        Self::choices().iter().copied().find(|choice| choice.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::choices().iter().map(|choice| choice.name()).collect();
            Error::new(format_args!("{name:?} is not one of {}", names.join(", ")))
        })
    }
}

/// For types that know their own names.
macro_rules! self_named {
    ($($type:ty: $choices:expr $(, $meaning:expr)?;)*) => {$(
        impl Named for $type {
            fn choices() -> &'static [Self] {
                $choices
            }

            fn name(self) -> &'static str {
                <$type>::name(self)
            }

            $(fn meaning(self) -> Option<&'static str> {
                Some($meaning(self))
            })?
        }
    )*};
}

self_named! {
    Aim: Aim::ALL, Aim::summary;
    App: App::ALL, App::summary;
    Format: Format::ALL, Format::summary;
    Grade: &Grade::ALL;
    Notation: Notation::ALL;
    Numbering: Numbering::NAMED;
    Player: Player::all();
    Shortcut: Shortcut::ALL;
}

impl Named for Scoring {
    fn choices() -> &'static [Self] {
        &[Self::Standard, Self::Windows, Self::Vegas]
    }

    fn name(self) -> &'static str {
        match self {
            Self::Windows => "windows",
            Self::Vegas => "vegas",
            _ => "standard",
        }
    }

    fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Self::Windows => "As standard; at draw 3 a redeal costs 20 from the fourth on",
            Self::Vegas => "-52, then 5 for each card on the foundations",
            _ => "Points for moves; a redeal costs 100 at draw 1",
        })
    }
}

impl Named for StockRule {
    fn choices() -> &'static [Self] {
        &[Self::Redeal, Self::Ring]
    }

    fn name(self) -> &'static str {
        if self == Self::Ring { "ring" } else { "redeal" }
    }

    fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Self::Ring => "The next draw first puts them under the stock",
            _ => "The waste is turned over once the stock is empty",
        })
    }
}

impl Named for SpaceRule {
    fn choices() -> &'static [Self] {
        &[Self::Kings, Self::Any]
    }

    fn name(self) -> &'static str {
        if self == Self::Any { "any" } else { "kings" }
    }

    fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Self::Any => "Any card or run",
            _ => "A king, or a run that one heads",
        })
    }
}

impl Named for RunRule {
    fn choices() -> &'static [Self] {
        &[Self::Any, Self::Whole]
    }

    fn name(self) -> &'static str {
        if self == Self::Whole { "whole" } else { "any" }
    }

    fn meaning(self) -> Option<&'static str> {
        Some(match self {
            Self::Whole => "Only all together; the last may still go to a foundation",
            _ => "Any of them, with those that lie on it",
        })
    }
}
