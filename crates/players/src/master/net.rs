//! The learned value of a prospect.
//!
//! ```text
//! patterns ─ sum of rows ─ 32 sums ─ ReLU ─ 16 units ─ ReLU ─┬─ the odds of a win
//!                             └──────────────────────────────┴─ the share of the cards home
//! ```
//!
//! The first layer is a sum of small integers, as in the NNUE networks of chess programs. The rest
//! is additions, products and quotients of `f32` in a fixed order, which round alike everywhere.

use std::sync::LazyLock;

use super::inputs::PATTERNS;
use crate::Aim;

/// The sums of the first layer.
pub const WIDTH: usize = 32;
/// The units of the second.
pub const UNITS: usize = 16;
/// The integer that stands for 1 in the first layer.
pub const ONE: f32 = 128.0;

/// The layers after the first. An output's index is its [`Aim`]'s.
#[derive(Clone, Default)]
pub struct Head {
    /// From each sum, past its ReLU, to each unit.
    pub inner: [[f32; UNITS]; WIDTH],
    /// Each unit's bias.
    pub bias: [f32; UNITS],
    /// To each output from each unit.
    pub outer: [[f32; UNITS]; 2],
    /// To each output straight from each sum.
    pub direct: [[f32; WIDTH]; 2],
}

impl Head {
    /// Every weight, in the order that they are stored.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { inner, bias, outer, direct } = self;
        [inner.as_flattened_mut(), bias, outer.as_flattened_mut(), direct.as_flattened_mut()]
            .into_iter()
            .flatten()
    }

    /// The units past their ReLU, and the outputs before their sigmoid.
    #[inline]
    pub fn forward(&self, sums: &[f32; WIDTH]) -> ([f32; UNITS], [f32; 2]) {
        let mut units = self.bias;
        for (&sum, weights) in sums.iter().zip(&self.inner) {
            let active = relu(sum);
            units = std::array::from_fn(|unit| units[unit] + active * weights[unit]);
        }
        let units = units.map(relu);
        (units, [0, 1].map(|aim| dot(&units, &self.outer[aim]) + dot(sums, &self.direct[aim])))
    }
}

fn relu(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

/// In four lanes, which the compiler may keep in one register without changing the result.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

/// Close to 1 / (1 + e⁻ˣ), without `exp`, whose last bit differs between platforms.
pub fn sigmoid(x: f32) -> f32 {
    let power = (0..8).fold(1.0 - x.clamp(-16.0, 16.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + power)
}

/// What a position is worth for each [`Aim`], from 0 to 1: the chance of a win, and the share of
/// the pack that will get home.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value(pub [f32; 2]);

impl Value {
    /// The value of a game that ends with so many cards home.
    pub(crate) fn of_ending(cards_home: usize) -> Self {
        Self([u8::from(cards_home == 52).into(), cards_home as f32 / 52.0])
    }

    pub(crate) fn get(self, aim: Aim) -> f32 {
        self.0[aim as usize]
    }
}

/// One pattern's weights, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// A network for one family of rules.
pub struct Net {
    rows: Vec<Row>,
    /// For draw 1, and for larger draws.
    heads: [Head; 2],
}

impl Net {
    /// The most passes that the network for limited passes is used for.
    pub const FEW_PASSES: u32 = 5;

    /// Reads a byte for each weight of the first layer, and then the heads as little-endian `f32`.
    ///
    /// # Panics
    /// If the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (rows, rest) = bytes.split_at(PATTERNS * WIDTH);
        assert_eq!(rest.len(), size_of::<[Head; 2]>(), "the weights are for another network");
        let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(|b| b.cast_signed().into())));
        let mut heads = <[Head; 2]>::default();
        for (weight, bytes) in heads.iter_mut().flat_map(Head::weights).zip(rest.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        Self { rows: rows.collect(), heads }
    }

    /// The trained network for a limit on passes. The `train` example writes such files.
    pub(crate) fn trained(passes: Option<u32>) -> &'static Self {
        static MANY: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("../../weights/many-passes.bin")));
        static FEW: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("../../weights/few-passes.bin")));
        if passes.is_some_and(|passes| passes <= Self::FEW_PASSES) { &FEW } else { &MANY }
    }

    pub(crate) fn value(&self, inputs: &[u16], draw: usize) -> Value {
        let mut sums = [0_i16; WIDTH];
        for &pattern in inputs {
            let Row(row) = &self.rows[usize::from(pattern)];
            sums = std::array::from_fn(|lane| sums[lane].wrapping_add(row[lane]));
        }
        let sums = sums.map(|sum| f32::from(sum) / ONE);
        Value(self.heads[usize::from(draw > 1)].forward(&sums).1.map(sigmoid))
    }
}
