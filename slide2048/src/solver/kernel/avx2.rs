//! Vectors as AVX2 registers.
//!
//! Every `unsafe` here rests on one fact: an [`Avx2`] can only be made by [`Avx2::detect`], so
//! whoever holds one is running on a CPU that has AVX2.

#![allow(unsafe_code, reason = "AVX2 may only be used on a CPU that has it")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Task;
use super::simd::Simd;
use crate::solver::tiles::Row;

/// Proof that the CPU has AVX2.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn run<T: Task>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T: Task>(simd: Avx2, task: T) -> T::Output {
            task.run(simd)
        }
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { with_avx2(self, task) }
    }
}

/// Defines methods whose bodies use AVX2 on registers alone.
macro_rules! with_avx2 {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $output {
            // SAFETY: `self` proves that the CPU has AVX2, and no body touches memory.
            unsafe { $body }
        }
    )*};
}

type V = __m256i;

impl Simd for Avx2 {
    type Vector = V;

    #[inline(always)]
    fn load(self, row: &Row) -> V {
        // SAFETY: both types are 32 bytes, and any bytes are a valid value of either.
        unsafe { transmute::<[u8; 32], V>(row.0) }
    }

    #[inline(always)]
    fn store(self, a: V) -> Row {
        // SAFETY: as in `load`.
        Row(unsafe { transmute::<V, [u8; 32]>(a) })
    }

    with_avx2! {
        fn splat(byte: u8) -> V { _mm256_set1_epi8(byte.cast_signed()) }
        fn and(a: V, b: V) -> V { _mm256_and_si256(a, b) }
        fn or(a: V, b: V) -> V { _mm256_or_si256(a, b) }
        fn unless(mask: V, a: V) -> V { _mm256_andnot_si256(mask, a) }
        fn when_positive(test: V, a: V) -> V { _mm256_sign_epi8(a, test) }
        fn equal(a: V, b: V) -> V { _mm256_cmpeq_epi8(a, b) }
        fn sub(a: V, b: V) -> V { _mm256_sub_epi8(a, b) }
        fn saturating_add(a: V, b: V) -> V { _mm256_adds_epu8(a, b) }
        fn saturating_sub(a: V, b: V) -> V { _mm256_subs_epu8(a, b) }
        fn max(a: V, b: V) -> V { _mm256_max_epu8(a, b) }
        fn any(a: V) -> bool { _mm256_testz_si256(a, a) == 0 }
        fn bits(mask: V) -> u32 { _mm256_movemask_epi8(mask).cast_unsigned() }

        fn weight(a: V) -> V {
            let table = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, i8::MIN, 0, 0, 0, 0, 0, 0, 0);
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), a)
        }

        fn sum(a: V) -> u32 {
            let four = _mm256_sad_epu8(a, _mm256_setzero_si256());
            let two = _mm_add_epi64(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            _mm_cvtsi128_si32(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two))).cast_unsigned()
        }

        fn zip(a: V, b: V) -> [V; 2] {
            [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)]
        }

        fn halves(a: V, b: V) -> [V; 2] {
            [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)]
        }
    }
}
