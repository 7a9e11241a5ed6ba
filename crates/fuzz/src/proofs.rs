//! What must hold of the proof checker, whatever it is given.

use std::sync::LazyLock;

use winnable_checker::model::{END, seal};
use winnable_checker::{Refusal, check};
use winnable_state::{Deal, Game, Rules};

use crate::check_message;

#[path = "../../checker/tests/checker/border.rs"]
mod border;

/// The game of the checker's sample proof.
static SAMPLE: LazyLock<Game> = LazyLock::new(|| {
    Game::new(&Deal::from_seed(31), Rules::builder().draw(3).vegas(true).build().unwrap())
});

static WINNABLE: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let positions = border::border_positions().into_iter();
    positions.filter_map(|(game, winnable)| winnable.then_some(game)).collect()
});

/// Any file gets an answer, as it is and with its checksum mended.
pub fn check_file(bytes: &[u8]) {
    let mut mended = bytes.to_vec();
    if let Some((body, checksum)) = mended.split_last_chunk_mut() {
        *checksum = crc32fast::hash(body).to_le_bytes();
    }
    for file in [bytes, &mended] {
        if let Err(refusal) = check(&SAMPLE, file) {
            check_message(refusal);
        }
    }
}

/// No easings prove a winnable position lost. The first two bytes choose the position.
pub fn check_easings(bytes: &[u8]) {
    let Some((&choice, easings)) = bytes.split_first_chunk() else { return };
    let game = &WINNABLE[usize::from(u16::from_le_bytes(choice)) % WINNABLE.len()];
    // The padding answers the moves that are left. To run out of moves first is to have a proof.
    let answer = check(game, &seal(game, &[easings, &[END; 200]].concat()));
    assert!(!matches!(answer, Ok(_) | Err(Refusal::LeftOver)), "{game:?}");
}
