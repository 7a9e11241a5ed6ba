//! The record of `view`: all that a front end needs to draw a game and to offer its moves.

use serde::Serialize;
use winnable_formats::{move_in_words, partial_line};
use winnable_state::{Card, Column, Move, PartialGame, Rules, Scorecard, Scoring, Site, Suit};

use crate::error::At;
use crate::json::{self, Text};
use crate::{Error, Result, Table, ViewOptions};

/// A game as its player sees it. An unknown card is null, and lists of cards run from the bottom
/// up. It is for front ends that speak JSON: in Rust, a [`Table`] has all of this.
#[derive(Clone, Debug, Serialize)]
pub struct Viewed {
    id: String,
    #[serde(serialize_with = "json::rules")]
    rules: Rules,
    /// The starting board, unless that would give hidden cards away.
    start: Option<String>,
    played: Vec<Worded>,
    /// The moves that `forget` took back.
    undone: Vec<Text<Move>>,
    position: String,
    piles: Vec<Pile>,
    stock: Cards,
    waste: Cards,
    /// The top card of each suit.
    foundations: Cards,
    pass: u64,
    cards_home: usize,
    won: bool,
    #[serde(serialize_with = "json::named")]
    scoring: Scoring,
    score: i32,
    legal: Vec<Worded>,
    waiting: Vec<Waiting>,
    unknown: Vec<Text<Card>>,
}

type Cards = Vec<Option<Text<Card>>>;

#[derive(Clone, Debug, Serialize)]
struct Pile {
    face_down: Cards,
    face_up: Cards,
}

#[derive(Clone, Debug, Serialize)]
struct Worded {
    r#move: Text<Move>,
    words: String,
}

#[derive(Clone, Debug, Serialize)]
struct Waiting {
    site: String,
    words: String,
    required: bool,
}

impl Viewed {
    pub(crate) fn new(mut table: Table, options: &ViewOptions) -> Result<Self> {
        let undone = options.forget.map(|card| table.forget(card)).transpose()?.unwrap_or_default();
        for (code, &card) in &options.name {
            table.name(site_of(table.view(), code).at("name")?, card)?;
        }
        let rules = table.view().rules();
        let mut card = Scorecard::new(table.any_start(), Scoring::for_rules(rules));
        // A move's words name only what it shows, which the player has then seen.
        let (mut before, mut played) = (table.start().clone(), Vec::new());
        for &step in table.played() {
            played.push(Worded::new(&before, step));
            before.play(step)?;
            card.play(step)?;
        }
        let view = if options.reveal { &before } else { table.view() };
        let cards = |cards: Vec<Option<Card>>| cards.into_iter().map(|c| c.map(Text)).collect();
        let pile = |column| Pile {
            face_down: cards(view.face_down(column)),
            face_up: cards(view.face_up(column)),
        };
        let waiting = view.waiting().into_iter().map(|waiting| Waiting {
            site: code_of(view, waiting.site),
            words: view.site_name(waiting.site),
            required: waiting.required,
        });
        Ok(Self {
            id: table.id().to_owned(),
            rules,
            start: (*view == before).then(|| partial_line(table.start())),
            played,
            undone: undone.into_iter().map(Text).collect(),
            position: partial_line(view),
            piles: Column::ALL.into_iter().map(pile).collect(),
            stock: cards(view.stock()),
            waste: cards(view.waste()),
            foundations: cards(Suit::ALL.map(|suit| view.foundation(suit)).into()),
            pass: u64::from(view.redeals()) + 1,
            cards_home: view.cards_home(),
            won: view.is_won(),
            scoring: card.scoring(),
            score: card.score(),
            legal: view.legal_moves().into_iter().map(|step| Worded::new(view, step)).collect(),
            waiting: waiting.collect(),
            unknown: view.unknown().iter().map(Text).collect(),
        })
    }
}

impl Worded {
    fn new(game: &PartialGame, step: Move) -> Self {
        Self { r#move: Text(step), words: move_in_words(game, step) }
    }
}

/// A pile's number for its top card, and `w1`, `w2`, … for the waste from its top down.
fn code_of(view: &PartialGame, site: Site) -> String {
    match site {
        Site::Pile(column, _) => column.to_string(),
        Site::Waste(at) => format!("w{}", view.waste().len() - at),
        _ => view.site_name(site),
    }
}

fn site_of(view: &PartialGame, code: &str) -> Result<Site> {
    let mut sites = view.waiting().into_iter().map(|waiting| waiting.site);
    sites.find(|&site| code_of(view, site) == code).ok_or_else(|| {
        Error::new(format_args!("no card waits for its name at {code:?}: take a site of `waiting`"))
    })
}
