//! End-to-end tests. They are one program, because linking each apart would take longer than running them.

mod api;
mod assembly;
mod builtins;
mod codegen;
mod command;
mod compiler;
mod diagnose;
mod guest;
mod hardware;
mod hazards;
mod kernels;
mod math;
mod messages;
mod outside;
mod programs;
mod sharing;
mod submission;
mod workloads;
