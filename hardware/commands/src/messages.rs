//! Message descriptors and the registers that go with them, from `isa/messages/`.

use cruller_platforms::Generation;

use crate::{Error, Packet};

cruller_gen_macros::hardware_tables!(messages);

/// Who serves a message, and the bits of the descriptor that select it.
#[derive(Clone, Copy)]
struct Route {
    port: Port,
    mask: u32,
    value: u32,
}

struct Row {
    name: &'static str,
    routes: [Option<Route>; Generation::ALL.len()],
    decode: fn(Generation, u32) -> Result<Message, Error>,
}

impl Message {
    /// As the tables spell it.
    pub fn name(&self) -> &'static str {
        self.row().name
    }

    /// The port that serves it, if the generation has it.
    pub fn port(&self, generation: Generation) -> Option<Port> {
        self.row().routes[generation as usize].map(|route| route.port)
    }

    /// The port and the whole descriptor of a send.
    pub fn encode(&self, generation: Generation, lengths: Lengths) -> Result<(Port, u32), Error> {
        let route = self.row().routes[generation as usize].ok_or(Error::Absent {
            name: self.name(),
            generation,
        })?;
        Ok((
            route.port,
            route.value | self.control(generation)? | lengths.encode(generation)?,
        ))
    }

    /// What a send to `sfid` asks for.
    pub fn decode(
        generation: Generation,
        sfid: u8,
        descriptor: u32,
    ) -> Result<(Self, Lengths), Error> {
        let selects =
            |route: Route| route.port.sfid() == sfid && descriptor & route.mask == route.value;
        let row = MESSAGES
            .iter()
            .find(|row| row.routes[generation as usize].is_some_and(selects));
        let row = row.ok_or(Error::UnknownMessage { sfid, descriptor })?;
        Ok((
            (row.decode)(generation, descriptor)?,
            Lengths::decode(generation, descriptor)?,
        ))
    }
}

impl BlockSize {
    pub const fn owords(self) -> u32 {
        match self {
            Self::OneLow | Self::OneHigh => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Eight => 8,
        }
    }
}
