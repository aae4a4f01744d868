//! Passes that replace what the hardware lacks with what it has.

mod arithmetic;
mod bytes;
mod division;
mod int64;
mod lanes;
mod origins;
mod pointers;
mod private;

pub use arithmetic::lower_arithmetic;
pub use bytes::load_whole_dwords;
pub use int64::lower_int64;
pub use lanes::{fix_width, replicate_double_operands, spread_escaping_values};
pub use pointers::lower_pointers;
pub use private::PrivateLayout;
