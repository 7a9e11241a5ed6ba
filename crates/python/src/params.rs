//! From Python's flat keywords to the engine's parameters.

use serde_json::{Map, Value, json};
use winnable_engine::{Error, NoOptions, Params, Result};

/// Reads a JSON object, and moves the rules among its fields into the field `rules`.
pub fn read(flat: &str) -> Result<Value> {
    let mut params = nest_rules(serde_json::from_str(flat).map_err(Error::new)?);
    let ours = params["rules"].as_object().cloned().unwrap_or_default();
    if let Some(Value::Object(versus)) = params.get_mut("versus") {
        *versus = nest_rules(std::mem::take(versus));
        if let Some(Value::Object(theirs)) = versus.get_mut("rules") {
            settle_program(ours, theirs);
        }
    }
    Ok(params.into())
}

/// Some of a program's rules follow from its draw, so `like` on either side needs both sides' rules.
fn settle_program(mut ours: Map<String, Value>, theirs: &mut Map<String, Value>) {
    if ours.contains_key("like") || theirs.contains_key("like") {
        ours.append(theirs);
        *theirs = ours;
    }
}

/// A rule that is given by itself wins over the same one in `rules`.
fn nest_rules(flat: Map<String, Value>) -> Map<String, Value> {
    let (stated, mut params): (Map<_, _>, Map<_, _>) =
        flat.into_iter().partition(|(name, _)| is_rule(name));
    match params.entry("rules").or_insert(Value::Null) {
        Value::Object(rules) => rules.extend(stated),
        none @ Value::Null => *none = stated.into(),
        // The engine refuses it.
        _ => {}
    }
    params
}

/// The engine is asked, so that there is no second list of the rules.
fn is_rule(name: &str) -> bool {
    Params::<NoOptions>::read(&json!({ "rules": { name: null } })).is_ok()
}
