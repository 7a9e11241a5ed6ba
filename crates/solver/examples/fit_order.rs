//! Fits the weights of the move order, and writes them to the file named as the argument.

use std::error::Error;

use winnable_solver::fit::Fitter;
use winnable_state::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let rules = |draw, passes| Rules::builder().draw(draw).passes(passes).build();
    // Each phase is fitted after those that its easier games are played in.
    let mut fitter = Fitter::default();
    fitter.fit(&[0], &[rules(1, None)?], 400_000);
    fitter.fit(&[1], &[rules(3, None)?], 200_000);
    fitter.fit(&[2, 3], &[rules(3, Some(3))?, rules(3, Some(2))?], 40_000);
    fitter.fit(&[4, 5], &[rules(1, Some(1))?, rules(1, Some(2))?], 30_000);
    Ok(std::fs::write(path, fitter.source())?)
}
