//! Experiments.
#![allow(
    unsafe_code,
    static_mut_refs,
    missing_docs,
    clippy::all,
    clippy::undocumented_unsafe_blocks
)]
pub static mut P: [i32; 64] = {
    let mut p = [0; 64];
    p[0] = 106;
    p[1] = 200;
    p[2] = 300;
    p[10] = 200;
    p[11] = 300;
    p[20] = 500;
    p[21] = 100;
    p
};
pub static mut S: [u64; 64] = [0; 64];
#[inline(always)]
pub fn p(i: usize) -> i32 {
    unsafe { P[i] }
}
#[inline(always)]
pub fn s(i: usize) {
    unsafe { S[i] += 1 }
}
