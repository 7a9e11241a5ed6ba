//! The game numbers of Klondike-Solver, by ShootMe.

use winnable_state::Deal;

use super::pack::Pack;

const START: Pack = Pack::by_suit(b"CDSH");

/// Number −1 asks the program to choose a game, and a fresh run always chooses this one.
const CHOSEN: i32 = 1_878_604_981;

pub(super) fn deal(number: i32) -> Deal {
    let mut generator = Generator::new(if number == -1 { CHOSEN } else { number });
    let mut pack = START;
    for _ in 0..269 {
        pack.0.swap(generator.step() % 52, generator.step() % 52);
    }
    pack.forward()
}

/// The words are signed because the right shifts copy the sign.
struct Generator {
    value: i32,
    mix: i32,
    twist: i32,
}

impl Generator {
    fn new(seed: i32) -> Self {
        let mut generator = Self { value: seed, mix: 51_651_237, twist: 895_213_268 };
        generator.discard(50);
        generator.value = 0x9417_B3AF_u32.cast_signed() ^ seed ^ (seed >> 15);
        generator.discard(950);
        generator
    }

    fn discard(&mut self, steps: usize) {
        for _ in 0..steps {
            self.step();
        }
    }

    fn step(&mut self) -> usize {
        let mix = self.value ^ self.mix ^ self.twist;
        let y = self.twist.wrapping_sub(self.mix) ^ mix;
        let u = self.value ^ self.twist.wrapping_sub(mix);
        let twist = self.twist ^ u ^ y;
        let value = u ^ (twist << 7) ^ (mix >> 16) ^ (y << 8);
        *self = Self { value, mix, twist };
        (value & i32::MAX) as usize
    }
}
