//! The trial of the best prospects, by successive halving: judge each in some worlds, drop the
//! worse half, and go on with the rest in more.

use super::net::Value;
use super::planner::{Discovery, Prospect};
use super::settings::Settings;
use super::world::World;
use super::{Master, Question};
use crate::dice::Dice;
use crate::view::View;
use crate::work::Work;

/// The share of a win that a search counts for if it runs out of nodes.
const UNDECIDED: f32 = 0.3;
/// The least share of its worlds and its margin that a trial gets.
const LEAST_STAKE: f32 = 0.1;

/// How a prospect stands, over the worlds so far.
#[derive(Clone, Copy)]
struct Standing {
    /// The mean of the network's values.
    value: Value,
    /// That for the aim, blended with the solver's verdicts.
    score: f32,
}

/// A prospect on trial.
struct Entrant {
    index: usize,
    values: [f32; 2],
    wins: f32,
    /// Its standing before the first round, and after each that it took part in.
    standings: Vec<Standing>,
}

impl Entrant {
    fn standing(&self) -> Standing {
        self.standings[self.standings.len() - 1]
    }
}

fn rank(field: &mut [Entrant]) {
    field.sort_by(|a, b| b.standing().score.total_cmp(&a.standing().score));
}

impl Master {
    /// Ranks the best of the prospects just surveyed: their indices and values, from the best down.
    pub(super) fn trial(
        &mut self,
        view: &View,
        question: &Question,
        settings: &Settings,
        wants_values: bool,
        work: &mut Work,
    ) -> Vec<(usize, Value)> {
        let aim = question.aim;
        let enter = |(index, &value): (usize, &Value)| Entrant {
            index,
            values: value.0.map(|part| part * settings.prior),
            wins: 0.0,
            standings: vec![Standing { value, score: value.get(aim) }],
        };
        let mut field: Vec<Entrant> = self.real.values.iter().enumerate().map(enter).collect();
        rank(&mut field);
        field.truncate(settings.entrants);

        // Known moves leave the unseen cards as they are, so all through a plan the worlds stay
        // the same, and the choice seldom changes.
        let dice = Dice::for_cards(question.seed, view.unseen());
        let mut series = World::series(view, &question.glimpses, dice);
        // Where the game is all but won or lost, plans differ little, and little rides on the choice.
        let best = field.first().map_or(0.0, |entrant| entrant.standing().score);
        let stake = (4.0 * best * (1.0 - best)).sqrt().max(LEAST_STAKE);
        let mut worlds = (stake * settings.worlds as f32).ceil() as usize;
        let (mut running, mut tried) = (field.len(), 0);
        while running > 0 {
            let doubt = (settings.prior / (settings.prior + tried as f32)).sqrt();
            let bar = field[0].standing().score - settings.margin * stake * doubt;
            running = field[..running].partition_point(|entrant| entrant.standing().score >= bar);
            if running == 1 && !(wants_values && tried == 0) {
                break;
            }
            let round = &mut field[..running];
            for world in series.by_ref().take(worlds) {
                if round.len() > 1 && settings.verdicts > 0.0 {
                    self.add_verdicts(round, view, &world, question, settings, tried == 0, work);
                }
                for Entrant { index, values, .. } in round.iter_mut() {
                    let Value(value) = self.play_on(*index, &world, question, settings, work);
                    *values = [0, 1].map(|aim| values[aim] + value[aim]);
                }
                tried += 1;
                if work.limit().is_some() {
                    // A round that is not finished does not count.
                    return results(&field, question);
                }
            }
            for Entrant { values, wins, standings, .. } in round.iter_mut() {
                let weight = settings.prior + tried as f32;
                let value = Value(values.map(|part| part / weight));
                let blend = value.get(aim) + settings.verdicts * *wins / weight;
                standings.push(Standing { value, score: blend / (1.0 + settings.verdicts) });
            }
            rank(round);
            (running, worlds) = (running.div_ceil(2), worlds + worlds.div_ceil(2));
        }
        results(&field, question)
    }

    /// The network's value of a prospect in one world.
    fn play_on(
        &mut self,
        index: usize,
        world: &World,
        question: &Question,
        settings: &Settings,
        work: &mut Work,
    ) -> Value {
        let (mut world, mut value) = (world.clone(), self.real.values[index]);
        let mut prospect = self.real.planner.prospects[index];
        for _ in 0..settings.depth {
            let view = world.reveal(&prospect, true);
            let spent = work.spend(self.imagined.survey(question.net(), &view, settings.imagined));
            let next;
            (next, value) = self.imagined.best(question.aim);
            match next {
                Some(&next) if spent.is_ok() => prospect = next,
                _ => break,
            }
        }
        value
    }

    /// Credits each entrant that can be won in one world.
    #[allow(clippy::too_many_arguments)]
    fn add_verdicts(
        &mut self,
        round: &mut [Entrant],
        view: &View,
        world: &World,
        question: &Question,
        settings: &Settings,
        is_first: bool,
        work: &mut Work,
    ) {
        let (solver, cap) = (&mut self.solver, Some(settings.nodes));
        // The first search of a trial clears the solver, so that no earlier trial bears on this one.
        let game = world.lay_out(view, question.rules);
        let winnable = if is_first {
            work.solve(solver, &game, cap).is_winnable()
        } else {
            work.decide(solver, &game, cap)
        };
        // A world that is lost already is lost for all, and one that is hard costs too much.
        if winnable != Some(true) {
            return;
        }
        for entrant in round {
            let Prospect { mut view, discovery, .. } = self.real.planner.prospects[entrant.index];
            if let Discovery::Stock = discovery {
                view.talon.advance();
            }
            let winnable = work.decide(solver, &world.lay_out(&view, question.rules), cap);
            entrant.wins += winnable.map_or(UNDECIDED, |won| u8::from(won).into());
        }
    }
}

/// The winner has the network's value. Each of the others has that, less how far it trailed the
/// winner when it dropped out, as only then had the two met the same worlds.
fn results(field: &[Entrant], question: &Question) -> Vec<(usize, Value)> {
    let value = |entrant: &Entrant| {
        let (own, then) = (entrant.standing(), field[0].standings[entrant.standings.len() - 1]);
        let mut behind = [0, 1].map(|aim| then.value.0[aim] - own.value.0[aim]);
        behind[question.aim as usize] = then.score - own.score;
        Value([0, 1].map(|aim| (field[0].standing().value.0[aim] - behind[aim]).clamp(0.0, 1.0)))
    };
    let mut ranked: Vec<_> = field.iter().map(|entrant| (entrant.index, value(entrant))).collect();
    ranked.sort_by(|(_, a), (_, b)| b.get(question.aim).total_cmp(&a.get(question.aim)));
    ranked
}
