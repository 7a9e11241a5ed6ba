//! Tables of pinned figures.

use winnable_state::{Rules, StockRule};

/// The rows of a tab-separated table, each as its rules and its other fields.
///
/// Comments start with `#`, and the first other line names the columns. The first four are the
/// draw, the passes or `none`, `redeal` or `ring`, and whether there is worry-back.
///
/// # Panics
/// If a row's rules cannot be read, or there is no row.
pub fn rows_by_rules(table: &str) -> Vec<(Rules, Vec<&str>)> {
    let rows = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows: Vec<_> =
        rows.map(|row| read(row).unwrap_or_else(|| panic!("bad rules: {row}"))).collect();
    assert!(!rows.is_empty(), "the table has no row");
    rows
}

fn read(row: &str) -> Option<(Rules, Vec<&str>)> {
    let mut fields = row.split('\t');
    let draw = fields.next()?.parse().ok()?;
    let passes = match fields.next()? {
        "none" => None,
        limit => Some(limit.parse().ok()?),
    };
    let name = fields.next()?;
    let stock = [StockRule::Redeal, StockRule::Ring].into_iter().find(|s| s.to_string() == name)?;
    let worry_back = fields.next()?.parse().ok()?;
    let rules = Rules::builder().draw(draw).passes(passes).stock(stock).worry_back(worry_back);
    Some((rules.build().ok()?, fields.collect()))
}
