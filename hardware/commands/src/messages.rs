//! Message descriptors and the registers that go with them, from `isa/messages/`.

use cruller_platforms::{Feature, Generation, Platform};

use crate::shape::{Extent, Header};
use crate::{Error, Packet, Shape};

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
    /// The size that moves so many owords, starting in the low half of a register.
    pub fn of(owords: u32, platform: &Platform) -> Option<Self> {
        Self::ALL.into_iter().find(|&size| {
            let read = Message::OwordBlockRead(BlockControl {
                size,
                ..BlockControl::default()
            });
            (read.shape(platform)).is_some_and(|shape| shape.returned(Role::Data).count == owords)
        })
    }
}

impl BarrierPayload {
    /// The bits that name a barrier, in the dword of [`Self::BARRIER_ID`]. A thread finds them in the same place in r0.
    pub fn id_mask(generation: Generation) -> u32 {
        let places = [Self::BARRIER_ID, Self::BARRIER_ID_HIGH].map(|field| field.place(generation));
        places.into_iter().flatten().map(|place| place.mask()).sum()
    }
}
