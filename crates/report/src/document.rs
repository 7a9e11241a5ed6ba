//! What every page has: the document around it, its heading and its list of facts.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use winnable_state::Rules;

/// Has the browser itself refuse to load anything.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub(crate) fn document(title: &str, style: &'static str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · winnable" }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("../assets/page.css"))) (PreEscaped(style)) }
            }
            body {
                (body)
                footer { "Made by winnable " (env!("CARGO_PKG_VERSION")) }
            }
        }
    };
    page.into_string() + "\n"
}

/// The name is isolated, so that right-to-left marks in it cannot reorder the words around it.
pub(crate) fn heading(kind: &str, name: &str, rules: Rules, badge: &Markup) -> Markup {
    html! {
        header {
            h1 { (kind) " " bdi { (name) } }
            (badge)
            p.rules { "Klondike: " (rules) }
        }
    }
}

/// Labelled values, in the order given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts(Vec<(String, String)>);

impl Facts {
    pub(crate) fn push(&mut self, label: impl ToString, value: impl ToString) {
        self.0.push((label.to_string(), value.to_string()));
    }

    pub(crate) fn markup(&self) -> Markup {
        html! {
            @if !self.0.is_empty() {
                dl.facts { @for (label, value) in &self.0 { div { dt { (label) } dd { (value) } } } }
            }
        }
    }
}
