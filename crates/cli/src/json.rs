//! The pieces of `--json` output that commands share.

use std::fmt::Display;

use anyhow::Result;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use winnable_players::{Grading, Player};
use winnable_state::Rules;

use crate::output;

/// The `rules` field of every result. `passes` is null when there is no limit.
#[derive(Clone, Copy, Debug)]
pub struct RulesJson(pub Rules);

impl Serialize for RulesJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("rules", 5)?;
        fields.serialize_field("draw", &self.0.draw())?;
        fields.serialize_field("passes", &self.0.passes())?;
        fields.serialize_field("worry_back", &self.0.worry_back())?;
        fields.serialize_field("stock", &Text(self.0.stock()))?;
        fields.serialize_field("vegas", &self.0.vegas())?;
        fields.end()
    }
}

/// The `grade_wins` field: each player's wins behind a grade.
#[derive(Clone, Copy, Debug)]
pub struct GradeWins<'a>(pub &'a Grading);

impl Serialize for GradeWins<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Player::ALL.map(|player| (player.name(), self.0.wins(player))))
    }
}

/// A value, such as a move or a verdict, as the JSON string that it displays as.
#[derive(Clone, Copy, Debug)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Prints one object on a line of its own.
pub fn print(value: &impl Serialize) -> Result<()> {
    output::print(serde_json::to_string(value)? + "\n")
}
