//! Positions and directions as JSON, and a short way for a puzzle to list its keys.

use serde::{Serialize, Serializer};

use crate::{Direction, Pos};

/// As `[row, column]`, counted from 0.
impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.col).serialize(serializer)
    }
}

/// As `"up"`, `"right"`, `"down"` or `"left"`.
impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Implements `Serialize` as an object with these keys and values. Unlike a derived one, it does
/// not change when a private field is renamed.
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_as_object {
    ($type:ident as $this:ident { $($key:literal: $value:expr,)* }) => {
        impl $crate::serde::Serialize for $type {
            fn serialize<S: $crate::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use $crate::serde::ser::SerializeStruct;

                let $this = self;
                let mut object = serializer.serialize_struct(stringify!($type), [$($key),*].len())?;
                $(object.serialize_field($key, &$value)?;)*
                object.end()
            }
        }
    };
}
