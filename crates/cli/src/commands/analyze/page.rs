//! The page of `analyze --html`.

use winnable_analysis::Loss;
use winnable_report::GamePage;

use super::{Findings, plan, text, tidy_win};

pub(super) fn page(findings: &Findings) -> GamePage {
    let Findings { deal, analysis, grading, .. } = findings;
    let mut page = GamePage::new(&deal.id, &deal.start)
        .played(&deal.played)
        .verdict(analysis.verdict.is_winnable());
    for option in &analysis.options {
        page = page.option(option.step, option.verdict.is_winnable());
    }
    if let Some(&step) = plan(analysis).first() {
        page = page.hint(step);
    }
    if analysis.verdict.solution().is_some() {
        page = page.solution(&tidy_win(&deal.game, analysis));
    }
    if let Some(grading) = grading {
        page = page.fact(text::grade_label(findings), grading);
    }
    if let Some(losing) = findings.losing_move() {
        page = page.lost_at(losing.index, &tidy_win(&losing.position, &losing.instead));
    } else if let Some(review) = text::review(findings) {
        page = page.note(review);
    }
    if let Some(loss) = &analysis.loss {
        page = with_loss(page, loss);
    }
    findings.stopped().map(text::incomplete).into_iter().fold(page, GamePage::note)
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
