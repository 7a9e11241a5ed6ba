//! The network in floating point, and its descent by Adam.

use std::array::from_fn;

use winnable_players::lab::{Head, ONE, PATTERNS, Sample, UNITS, WIDTH, sigmoid};
use winnable_testkit::Random;

/// The weight of the differences between rivals, against that of a value itself.
const CONTRAST: f32 = 4.0;

/// One choice of a game.
pub struct Lesson {
    /// The prospect taken, and then its rivals.
    pub samples: Vec<Sample>,
    pub head: usize,
    /// What the one taken turned out to be worth, for each aim.
    pub target: [f32; 2],
}

/// What the network makes of one prospect.
struct Pass {
    sums: [f32; WIDTH],
    units: [f32; UNITS],
    value: [f32; 2],
}

/// A number for each weight.
#[derive(Clone)]
struct Model {
    rows: Vec<[f32; WIDTH]>,
    heads: [Head; 2],
}

pub struct Learner {
    model: Model,
    gradient: Model,
    /// Running means of the gradient, and of its square.
    moments: [Model; 2],
    steps: i32,
}

impl Learner {
    fn zero() -> Self {
        let model = Model { rows: vec![[0.0; WIDTH]; PATTERNS], heads: Default::default() };
        Self { gradient: model.clone(), moments: from_fn(|_| model.clone()), model, steps: 0 }
    }

    pub fn new(random: &mut Random) -> Self {
        let mut learner = Self::zero();
        let mut within = |bound: f32| bound * (random.range(0..=2000) as f32 / 1000.0 - 1.0);
        learner.model.rows.as_flattened_mut().fill_with(|| within(0.02));
        let mut head = Head::default();
        head.weights().for_each(|weight| *weight = within(0.25));
        head.direct = [from_fn(|_| within(0.05)); 2];
        learner.model.heads = [head.clone(), head];
        learner
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut learner = Self::zero();
        let Model { rows, heads } = &mut learner.model;
        let (first, rest) = bytes.split_at(PATTERNS * WIDTH);
        for (weight, byte) in rows.as_flattened_mut().iter_mut().zip(first) {
            *weight = f32::from(byte.cast_signed()) / ONE;
        }
        for (weight, bytes) in heads.iter_mut().flat_map(Head::weights).zip(rest.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        learner
    }

    /// The weights as the library reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.model.rows.as_flattened().iter().map(|w| (w * ONE).round() as i8 as u8);
        let mut heads = self.model.heads.clone();
        rows.chain(heads.iter_mut().flat_map(Head::weights).flat_map(|w| w.to_le_bytes())).collect()
    }

    /// Takes one step down the cross-entropy of a batch.
    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        batch.for_each(|lesson| self.add_gradient(lesson));
        self.steps += 1;
        // The moments start at zero, so the first steps are kept short.
        let rate = rate * (self.steps as f32 / 500.0).min(1.0);
        let adam = |weight: &mut f32, slope: &mut f32, mean: &mut f32, square: &mut f32| {
            // The small terms keep the moments of a rare pattern out of the slow subnormal range.
            *mean += 0.1 * (*slope + 1e-12 - *mean);
            *square += 0.002 * (*slope * *slope + 1e-12 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 0.02) + 0.01 * *weight);
            *slope = 0.0;
        };
        let Self { model, gradient, moments: [means, squares], .. } = self;
        let [w, g, m, s] =
            [&mut model.rows, &mut gradient.rows, &mut means.rows, &mut squares.rows]
                .map(|rows| rows.as_flattened_mut());
        for (((weight, slope), mean), square) in w.iter_mut().zip(g).zip(m).zip(s) {
            adam(weight, slope, mean, square);
            *weight = weight.clamp(-127.0 / ONE, 127.0 / ONE);
        }
        let [w, g, m, s] = [model, gradient, means, squares]
            .map(|model| model.heads.iter_mut().flat_map(Head::weights));
        for (((weight, slope), mean), square) in w.zip(g).zip(m).zip(s) {
            adam(weight, slope, mean, square);
        }
    }

    /// The prospect taken is pulled toward its target. Then all are pulled toward the differences
    /// between their next values: they met the same card, so those are nearly free of luck.
    fn add_gradient(&mut self, Lesson { samples, head, target }: &Lesson) {
        let passes: Vec<Pass> = samples.iter().map(|sample| self.forward(sample, *head)).collect();
        let miss =
            |index: usize, aim: usize| passes[index].value[aim] - samples[index].after.0[aim];
        let count = samples.len();
        let mean = [0, 1].map(|aim| (0..count).map(|i| miss(i, aim)).sum::<f32>() / count as f32);
        for (index, (sample, pass)) in samples.iter().zip(&passes).enumerate() {
            let errors = [0, 1].map(|aim| {
                let own = if index == 0 { pass.value[aim] - target[aim] } else { 0.0 };
                own + CONTRAST * (miss(index, aim) - mean[aim])
            });
            self.backward(sample, *head, pass, errors);
        }
    }

    fn forward(&self, sample: &Sample, head: usize) -> Pass {
        let mut sums = [0.0; WIDTH];
        for &pattern in &sample.inputs {
            add(&mut sums, 1.0, &self.model.rows[usize::from(pattern)]);
        }
        let (units, outputs) = self.model.heads[head].forward(&sums);
        Pass { sums, units, value: outputs.map(sigmoid) }
    }

    fn backward(&mut self, sample: &Sample, head: usize, pass: &Pass, errors: [f32; 2]) {
        let (head, slopes) = (&self.model.heads[head], &mut self.gradient.heads[head]);
        let Pass { sums, units, .. } = *pass;
        let (mut at_units, mut at_sums) = ([0.0; UNITS], [0.0; WIDTH]);
        for (aim, error) in errors.into_iter().enumerate() {
            add(&mut slopes.outer[aim], error, &units);
            add(&mut slopes.direct[aim], error, &sums);
            add(&mut at_units, error, &head.outer[aim]);
            add(&mut at_sums, error, &head.direct[aim]);
        }
        let at_units = from_fn(|unit| if units[unit] > 0.0 { at_units[unit] } else { 0.0 });
        add(&mut slopes.bias, 1.0, &at_units);
        for lane in (0..WIDTH).filter(|&lane| sums[lane] > 0.0) {
            add(&mut slopes.inner[lane], sums[lane], &at_units);
            at_sums[lane] += head.inner[lane].iter().zip(at_units).map(|(w, e)| w * e).sum::<f32>();
        }
        for &pattern in &sample.inputs {
            add(&mut self.gradient.rows[usize::from(pattern)], 1.0, &at_sums);
        }
    }
}

fn add<const N: usize>(sum: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    *sum = from_fn(|lane| sum[lane] + factor * terms[lane]);
}
