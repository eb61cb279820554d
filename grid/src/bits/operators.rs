//! The operators of sets, on a [`BitBoard`].

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::BitBoard;

/// Defines an operator's assigning form by what it does to two words, and the others by that.
macro_rules! operator {
    ($Trait:ident::$method:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Assign<&BitBoard> for BitBoard {
            #[track_caller]
            fn $assign(&mut self, other: &BitBoard) {
                assert_eq!(
                    (self.height, self.width),
                    (other.height, other.width),
                    "the sizes differ"
                );
                for (word, &$b) in self.words.iter_mut().zip(&other.words) {
                    let $a = *word;
                    *word = $word;
                }
            }
        }

        operator!($Trait::$method, $assign, BitBoard, BitBoard);
        operator!($Trait::$method, $assign, BitBoard, &BitBoard);
        operator!($Trait::$method, $assign, &BitBoard, BitBoard);
        operator!($Trait::$method, $assign, &BitBoard, &BitBoard);
    };
    ($Trait:ident::$method:ident, $assign:ident, $Left:ty, $Right:ty) => {
        impl $Trait<$Right> for $Left {
            type Output = BitBoard;

            #[track_caller]
            fn $method(self, other: $Right) -> BitBoard {
                let mut result = self.into_owned();
                result.$assign(&other);
                result
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

/// Lets an operator reuse the memory of a board that it is given, and copy one that it is lent.
trait IntoOwned {
    fn into_owned(self) -> BitBoard;
}

impl IntoOwned for BitBoard {
    fn into_owned(self) -> BitBoard {
        self
    }
}

impl IntoOwned for &BitBoard {
    fn into_owned(self) -> BitBoard {
        self.clone()
    }
}

impl Not for BitBoard {
    type Output = Self;

    fn not(mut self) -> Self {
        self.rows_mut().flatten().for_each(|word| *word = !*word);
        self.clear_spare_bits();
        self
    }
}

impl Not for &BitBoard {
    type Output = BitBoard;

    fn not(self) -> BitBoard {
        !self.clone()
    }
}
