//! The page of `analyze --html`.

use winnable::Analyzed;
use winnable::analysis::Loss;
use winnable_report::GamePage;

use super::text;

pub(super) fn page(analyzed: &Analyzed) -> GamePage {
    let Analyzed { position, analysis, grading, .. } = analyzed;
    let mut page = GamePage::new(position.id(), position.start())
        .played(position.played())
        .verdict(analysis.verdict.is_winnable());
    for option in &analysis.options {
        page = page.option(option.step, option.verdict.is_winnable());
    }
    if let Some(step) = analyzed.ways_on().hint() {
        page = page.hint(step);
    }
    if analysis.verdict.solution().is_some() {
        page = page.solution(&analyzed.ways_on().win());
    }
    if let Some(grading) = grading {
        page = page.fact(text::grade_label(analyzed), grading);
    }
    if let Some((losing, ways)) = analyzed.losing_move().zip(analyzed.ways_instead()) {
        page = page.lost_at(losing.index, &ways.win());
    } else if let Some(review) = text::review(analyzed) {
        page = page.note(review);
    }
    if let Some(loss) = &analysis.loss {
        page = with_loss(page, loss);
    }
    analyzed.stopped().map(text::incomplete).into_iter().fold(page, GamePage::note)
}

fn with_loss(page: GamePage, loss: &Loss) -> GamePage {
    let mut page = match &loss.block {
        Some(block) => {
            let page = page.reason(text::summary(block), block.cards());
            block.steps().iter().fold(page, GamePage::note)
        }
        None => page.note(text::NO_BLOCK),
    };
    if let Some(sentence) = text::never_turned_up(loss) {
        // Two sets of marks on one table could not be told apart.
        page = match loss.block {
            Some(_) => page.note(sentence),
            None => page.reason(sentence, loss.never_turned_up),
        };
    }
    let easier = loss.easier_rules.iter();
    easier.map(|e| format!("With {}: {}.", e.rules, e.verdict)).fold(page, GamePage::note)
}
