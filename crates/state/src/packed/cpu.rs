//! The instructions that not every processor has.

/// A way to run the hot loop. Every way gives the same results.
pub trait Cpu: Copy {
    /// Calls `f` with this processor's instructions enabled for whatever is inlined into it.
    fn run<R>(self, f: impl FnOnce() -> R) -> R;

    /// Spreads the low bits of `pattern` over the set bits of `mask`, in order.
    fn deposit(self, pattern: u32, mask: u32) -> u32;
}

/// Any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Cpu for Portable {
    #[inline]
    fn run<R>(self, f: impl FnOnce() -> R) -> R {
        f()
    }

    #[inline(always)]
    fn deposit(self, mut pattern: u32, mut mask: u32) -> u32 {
        let mut spread = 0;
        while mask != 0 {
            spread |= mask & mask.wrapping_neg() & (pattern & 1).wrapping_neg();
            mask &= mask - 1;
            pattern >>= 1;
        }
        spread
    }
}

/// Proof that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Bmi2(());

#[cfg(target_arch = "x86_64")]
impl Bmi2 {
    /// Asks the processor.
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "instructions chosen at run time; docs/performance.md has the gain")]
impl Cpu for Bmi2 {
    #[inline(always)]
    fn run<R>(self, f: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(f: impl FnOnce() -> R) -> R {
            f()
        }
        // SAFETY: only `detect` makes a `Bmi2`, and it has found these features.
        unsafe { enabled(f) }
    }

    #[inline(always)]
    fn deposit(self, pattern: u32, mask: u32) -> u32 {
        // SAFETY: only `detect` makes a `Bmi2`, and it has found BMI2.
        unsafe { std::arch::x86_64::_pdep_u32(pattern, mask) }
    }
}
