//! The pieces of JSON that requests and records share.

use std::fmt::Display;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};
use winnable_formats::StatedRules;
use winnable_solver::Limit;
use winnable_state::{Deal, Game, Rules, RulesView, StockRule};

use crate::error::bail;
use crate::{Error, Named, Result};

/// Reads an object whose every field is optional. Unlike a derived reader it refuses a name that
/// it does not know, however fields are flattened, and says which value is at fault.
pub(crate) fn read_object<T>(object: &Value) -> Result<T>
where
    T: Default + Serialize + DeserializeOwned,
{
    let Some(fields) = object.as_object() else { bail!("give an object, with values by name") };
    let defaults = serde_json::to_value(T::default()).map_err(Error::bug)?;
    if let Some(name) = fields.keys().find(|&name| defaults.get(name).is_none()) {
        let known: Vec<_> = defaults.as_object().into_iter().flat_map(Map::keys).cloned().collect();
        bail!("{name:?} is not one of {}", known.join(", "));
    }
    T::deserialize(object).map_err(|error| {
        let fault_alone = |(name, value): (&String, &Value)| {
            let alone = Value::from_iter([(name.clone(), value.clone())]);
            T::deserialize(alone).err().map(|error| Error::new(error).at(name))
        };
        fields.iter().find_map(fault_alone).unwrap_or_else(|| Error::new(error))
    })
}

/// A value, such as a move or a verdict, as the JSON string that it displays as.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A list of such values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Texts<I>(pub I);

impl<I: IntoIterator<Item: Display> + Clone> Serialize for Texts<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone().into_iter().map(Text))
    }
}

/// A choice, as its name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ByName<T>(pub T);

impl<T: Named> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

impl<'de, T: Named> Deserialize<'de> for ByName<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::from_name(&String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

/// An optional choice, for `#[serde(with)]`.
pub(crate) mod name {
    use super::*;

    pub fn serialize<T: Named, S: Serializer>(one: &Option<T>, to: S) -> Result<S::Ok, S::Error> {
        one.map(ByName).serialize(to)
    }

    pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        Ok(Option::deserialize(from)?.map(|ByName(choice)| choice))
    }
}

/// A list of choices, for `#[serde(with)]`.
pub(crate) mod names {
    use super::*;

    pub fn serialize<T: Named, S: Serializer>(all: &[T], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.iter().copied().map(ByName))
    }

    pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<Vec<T>, D::Error> {
        // A string holds them as a flag does, with commas between.
        let names = match Value::deserialize(from)? {
            Value::String(text) => text.split(',').collect(),
            array => array,
        };
        let choices = Vec::deserialize(names).map_err(D::Error::custom)?;
        Ok(choices.into_iter().map(|ByName(choice)| choice).collect())
    }
}

/// The `rules` of a record, which has them all, and of a request, which may have any of them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RulesJson {
    draw: Option<u8>,
    /// Null states that there is no limit. A request that leaves it out states nothing.
    #[serde(deserialize_with = "stated")]
    passes: Option<Option<u32>>,
    worry_back: Option<bool>,
    #[serde(with = "name")]
    stock: Option<StockRule>,
    vegas: Option<bool>,
}

fn stated<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<u32>>, D::Error> {
    Option::deserialize(from).map(Some)
}

impl From<StatedRules> for RulesJson {
    fn from(rules: StatedRules) -> Self {
        let StatedRules { draw, passes, worry_back, stock, vegas, .. } = rules;
        Self { draw, passes, worry_back, stock, vegas }
    }
}

impl From<RulesJson> for StatedRules {
    fn from(RulesJson { draw, passes, worry_back, stock, vegas }: RulesJson) -> Self {
        let mut rules = Self::default();
        (rules.draw, rules.passes, rules.worry_back) = (draw, passes, worry_back);
        (rules.stock, rules.vegas) = (stock, vegas);
        rules
    }
}

impl From<Rules> for RulesJson {
    fn from(rules: Rules) -> Self {
        let RulesView { draw, passes, worry_back, stock, vegas, spaces: _, runs: _ } = rules.view();
        Self {
            draw: Some(draw),
            passes: Some(passes),
            worry_back: Some(worry_back),
            stock: Some(stock),
            vegas: Some(vegas),
        }
    }
}

/// A record's rules, for `#[serde(serialize_with)]`.
pub(crate) fn rules<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
    RulesJson::from(*rules).serialize(to)
}

/// A request's rules, for `#[serde(with)]`.
pub(crate) mod stated_rules {
    use super::*;

    pub fn serialize<S: Serializer>(rules: &StatedRules, to: S) -> Result<S::Ok, S::Error> {
        let mut object = serde_json::json!(RulesJson::from(*rules));
        if let Value::Object(fields) = &mut object {
            let is_unlimited = rules.passes == Some(None);
            fields.retain(|name, value| !value.is_null() || (name == "passes" && is_unlimited));
        }
        object.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<StatedRules, D::Error> {
        let read = Option::<Value>::deserialize(from)?.as_ref().map(read_object::<RulesJson>);
        Ok(read.transpose().map_err(D::Error::custom)?.unwrap_or_default().into())
    }
}

/// A position as the field `cards`, if it is a fresh deal, and else as the field `position`.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    Cards(String),
    Position(String),
}

impl Layout {
    pub fn of(game: &Game) -> Self {
        match game.fresh_deal() {
            Some(deal) => Self::Cards(spell(&deal)),
            None => Self::Position(winnable_formats::one_line(game)),
        }
    }
}

/// What a deal displays as. Formatting its cards one by one takes microseconds a row.
fn spell(deal: &Deal) -> String {
    let letters = deal.cards().iter().flat_map(|c| [' ', c.rank().letter(), c.suit().letter()]);
    letters.skip(1).collect()
}

/// The field `stopped`: what ran out, or null.
pub(crate) fn limit<S: Serializer>(limit: &Option<Limit>, to: S) -> Result<S::Ok, S::Error> {
    let name = |limit| match limit {
        Limit::Nodes => "nodes",
        Limit::Time => "time",
        _ => "cancelled",
    };
    limit.map(name).serialize(to)
}

// The rest are for `#[serde(serialize_with)]`.

pub(crate) fn text<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub(crate) fn optional_text<S: Serializer>(
    value: &Option<impl Display>,
    to: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(Text).serialize(to)
}

pub(crate) fn texts<S: Serializer>(values: &[impl Display], to: S) -> Result<S::Ok, S::Error> {
    Texts(values).serialize(to)
}

pub(crate) fn named<S: Serializer>(choice: &impl Named, to: S) -> Result<S::Ok, S::Error> {
    ByName(*choice).serialize(to)
}

/// Whether a game can be won, as the word for its verdict.
#[cfg(feature = "threads")]
pub(crate) fn verdict<S: Serializer>(winnable: &Option<bool>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(crate::words::verdict(*winnable))
}
