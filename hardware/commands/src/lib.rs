//! Batch commands, state and message descriptors, expanded from the tables.
//!
//! Every packet is one plain struct with the fields of all generations, and the generation is an argument:
//!
//! ```
//! use cruller_commands::commands::PipeControl;
//! use cruller_platforms::Generation;
//! use cruller_commands::Packet;
//!
//! let flush = PipeControl { stall: true, flush_data_cache: true, ..PipeControl::default() };
//! let words = flush.pack(Generation::Gen7)?;
//! assert_eq!(*words, [0x7a00_0003, 0x0010_0020, 0, 0, 0]);
//! assert_eq!(PipeControl::unpack(Generation::Gen7, &words)?, flush);
//! # Ok::<(), cruller_commands::Error>(())
//! ```

#![forbid(unsafe_code)]

pub mod commands;
pub mod formats;
pub mod messages;
mod packet;
mod shape;

pub use formats::Format;
pub use packet::{Error, Field, Layout, Packet, Place, Words};
pub use shape::{Part, Shape};

/// The name and the value of each field of a packet, or of the packet that an enum holds.
///
/// They come from its `Debug` text, so that a new field needs no code.
pub fn named_fields(packet: &impl std::fmt::Debug) -> Vec<(String, String)> {
    let text = format!("{packet:?}");
    let list = text.split(['{', '}']).nth(1).unwrap_or_default();
    list.split(',')
        .filter_map(|field| field.trim().split_once(": "))
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect()
}
