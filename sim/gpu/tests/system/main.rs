//! The simulator from outside: ioctls and batches in, memory and errors out.

mod fuzz;
mod images;
mod kernel_interface;
mod machine;
mod messages;
mod rules;
mod sharing;
mod time;
mod work;
