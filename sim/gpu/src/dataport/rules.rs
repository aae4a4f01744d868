//! The rules of `isa/rules/messages.toml` that a send instruction shows by itself.

use cruller_commands::Shape;
use cruller_commands::messages::{Lengths, Message};
use cruller_instructions::{Instruction, ThreadCtrl};
use cruller_platforms::{Feature, Platform, Rule};

use super::request::{Direction, Request, Scattered, Space, Typed};
use crate::Fault;
use crate::eu::Envelope;

/// The lanes of the narrowest message in which each lane has its own address.
const SIMD8: u32 = 8;
/// Registers in the longest message to the sampler.
const SAMPLER_PAYLOAD: u32 = 11;

/// A send, with all that is known of it before it runs.
pub(crate) struct Sent<'a> {
    pub platform: &'a Platform,
    pub instruction: &'a Instruction,
    pub envelope: &'a Envelope,
    pub message: Message,
    /// What the message's layout makes of the envelope.
    pub shape: &'a Shape,
    /// If it goes to the data port.
    pub request: Option<&'a Request>,
}

impl Sent<'_> {
    /// Refuses what cannot be served at all, and in strict mode what breaks a rule.
    pub fn check(&self, strict: bool) -> Result<(), Fault> {
        let name = self.message.name();
        let needed = self.shape.lengths();
        let lengths = || {
            format!(
                "this {name} has {} registers of payload and {} of response",
                needed.payload, needed.response
            )
        };
        match strict.then(|| self.broken_rule()).flatten() {
            Some(Rule::MessageLengths) => {
                return Err(Fault::breach(Rule::MessageLengths).at(lengths()));
            }
            Some(rule) => return Err(Fault::breach(rule).at(name)),
            None => {}
        }
        let actual = self.envelope.lengths();
        let short = actual.payload < needed.payload || actual.response < needed.response;
        match self.request {
            Some(Request::Block(_)) if !actual.header => {
                Err(Fault::Invalid("a block message needs a header".into()))
            }
            Some(Request::Scattered(_) | Request::Block(_) | Request::Typed(_)) if short => {
                Err(Fault::Invalid(lengths()))
            }
            _ => Ok(()),
        }
    }

    fn broken_rule(&self) -> Option<Rule> {
        let verdicts = self.of_registers().into_iter().chain(self.of_memory());
        verdicts
            .filter_map(|(rule, broken)| broken.then_some(rule))
            .find(|&rule| self.platform.imposes(rule))
    }

    /// Each rule, and whether it is broken.
    fn of_registers(&self) -> [(Rule, bool); 6] {
        let Self {
            instruction,
            envelope,
            shape,
            ..
        } = *self;
        let actual: Lengths = envelope.lengths();
        let samples = matches!(self.message, Message::Sample(_));
        // The sampler has further modes, whose payloads the tables do not describe.
        let described = !samples || matches!(shape.lanes(), 8 | 16);
        let options = instruction.options;
        [
            (Rule::MessageHeader, !shape.header_is_right()),
            (
                Rule::SamplerLength,
                samples && actual.payload > SAMPLER_PAYLOAD,
            ),
            (Rule::MessageLengths, described && actual != shape.lengths()),
            (
                Rule::NullResponse,
                instruction.dst.loc.is_null() && actual.response > 0,
            ),
            (
                Rule::SendControls,
                options.thread != ThreadCtrl::Normal || options.no_dd_check,
            ),
            (
                Rule::NarrowSend,
                shape.lanes() >= SIMD8 && u32::from(instruction.exec_size) < SIMD8,
            ),
        ]
    }

    fn of_memory(&self) -> [(Rule, bool); 8] {
        use Message as M;
        let scattered = match self.request {
            Some(Request::Scattered(scattered)) => Some(scattered),
            _ => None,
        };
        let space = self.request.and_then(Request::space);
        let stateless = space == Some(Space::Stateless);
        let untyped = scattered.is_some_and(|request| request.untyped);
        let bytewise = matches!(
            self.message,
            M::ByteScatteredRead(_) | M::ByteScatteredWrite(_)
        );
        let no_channel = matches!(
            self.request,
            Some(
                Request::Scattered(Scattered { elements: 0, .. })
                    | Request::Typed(Typed { channels: 0, .. })
            )
        );
        let skips_channels = scattered.is_some_and(|request| {
            request.direction == Direction::Write
                && request.elements & request.elements.wrapping_add(1) != 0
        });
        let too_wide = space == Some(Space::Flat)
            && self.shape.lanes() > SIMD8
            && !self.platform.has(Feature::A64Simd16);
        [
            (Rule::ChannelMask, no_channel || skips_channels),
            (Rule::A64Lanes, too_wide),
            (
                Rule::LocalMessages,
                space == Some(Space::Local) && !untyped && !bytewise,
            ),
            (
                Rule::LocalHeader,
                space == Some(Space::Local) && self.envelope.header,
            ),
            (
                Rule::NoConstantCacheGather,
                matches!(self.message, M::ConstantDwordScatteredRead(_)),
            ),
            (Rule::StatelessByteScattered, stateless && bytewise),
            (Rule::StatelessUntyped, stateless && untyped),
            (Rule::StatelessHeader, stateless && !self.envelope.header),
        ]
    }
}
