//! Moves and numbers as a person reads them.

use winnable_state::{Game, Move, Scorecard, Scoring};

/// A line of play, one step a line, in notation and in words, as far as it is legal. Redeals are
/// free, so they have no number. With a scoring, each step shows its points and the total.
pub fn listing(game: &Game, line: &[Move], scoring: Option<Scoring>) -> String {
    let mut card = Scorecard::new(game.clone(), scoring.unwrap_or_default());
    let (mut text, mut count) = (String::new(), 0);
    for &step in line {
        let words = describe(card.game(), step);
        let Ok(points) = card.play(step) else { break };
        count += usize::from(step != Move::Redeal);
        let number = if step == Move::Redeal { String::new() } else { format!("{count}.") };
        let score = match (scoring, points) {
            (None, _) => String::new(),
            (Some(_), 0) => format!("{:>9}  ", card.score()),
            (Some(_), _) => format!("{points:>+4} {:>4}  ", card.score()),
        };
        text += &format!("{number:>4} {:<6}  {score}{words}\n", step.to_string());
    }
    text
}

/// Says what a move does in `game`, such as "Move the 9♦ from pile 1 onto the 10♣ in pile 5".
pub fn describe(game: &Game, step: Move) -> String {
    winnable_formats::move_in_words(&game.into(), step)
}

/// The word for a verdict, from whether the game can be won.
pub const fn verdict(winnable: Option<bool>) -> &'static str {
    match winnable {
        Some(true) => "winnable",
        Some(false) => "unwinnable",
        None => "unknown",
    }
}

/// A number with commas between its thousands.
pub fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// A number with its noun: "1 deal", "1,000 deals".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use winnable_state::{Rank, Rules, Setup};

    use super::*;

    #[test]
    fn moves_name_their_cards_and_places() {
        let cards = |text: &str| text.split(' ').map(|card| card.parse().unwrap()).collect();
        let mut setup = Setup::default();
        setup.foundations = [10, 11, 12, 12].map(Rank::new);
        setup.piles[0].face_down = cards("QC");
        setup.piles[0].face_up = cards("QD JC");
        setup.piles[1].face_up = cards("KS");
        setup.stock = cards("KC KD");
        setup.waste = cards("KH");
        let game = setup.to_game(Rules::default()).unwrap();
        for (step, words) in [
            (
                "QD:1-2",
                "Move the Q♦ and its run from pile 1 onto the K♠ in pile 2, turning up the Q♣",
            ),
            ("JC:1-f", "Move the J♣ from pile 1 to its foundation"),
            ("KH:w-7", "Move the K♥ from the waste to the empty pile 7"),
            ("QH:f-2", "Move the Q♥ from its foundation onto the K♠ in pile 2"),
            ("draw", "Draw, showing the K♦"),
        ] {
            assert_eq!(describe(&game, step.parse().unwrap()), words);
        }
    }
}
