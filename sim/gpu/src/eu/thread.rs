//! One hardware thread's registers and its place in the kernel.

use bytemuck::Pod;
use cruller_instructions::{GRF_BYTES, GRF_COUNT, PredCtrl, Predicate, Register};

use super::observe::Scoreboard;
use super::reference::FloatMode;

/// Where things are in [`Registers`]. All of a thread's registers share one array, so an operand is an offset.
pub(super) mod at {
    use super::{GRF_BYTES, GRF_COUNT};

    pub const GRF_END: u16 = (GRF_BYTES * GRF_COUNT) as u16;
    pub const ACC: u16 = GRF_END;
    /// The upper half of each integer in the accumulators, laid out as the lower halves are.
    pub const ACC_HIGH: u16 = ACC + 128;
    pub const ADDRESS: u16 = ACC_HIGH + 128;
    pub const FLAGS: u16 = ADDRESS + 64;
    /// A third flag register, for the operations that one instruction is lowered to.
    pub const SPARE_FLAG: u16 = FLAGS + 8;
    /// The lanes that are at the thread's instruction.
    pub const ACTIVE: u16 = FLAGS + 12;
    /// Always all ones.
    pub const ALL: u16 = FLAGS + 16;
    pub const CONTROL: u16 = FLAGS + 32;
    pub const STATE: u16 = CONTROL + 32;
    /// Holds `ce`, `n0`, `ip` or `tm0`, which are worked out when an instruction names them.
    pub const COMPUTED: u16 = STATE + 64;
    /// One place for the registers that have no effect here: `sp`, `msg`, `tdr`, `fc`, `dbg` and the macro accumulators.
    pub const INERT: u16 = COMPUTED + 64;
    pub const NULL: u16 = INERT + 64;
    /// Where a response goes that nobody wants.
    pub const DISCARDED: u16 = NULL + 64;
    pub const END: u16 = DISCARDED + 32 * GRF_BYTES as u16;
}

/// The offset of a register in [`Registers`], and the bytes that an operand may span from there.
pub(super) fn locate(register: Register) -> (u16, u16) {
    let size = GRF_BYTES as u16;
    match register {
        Register::Grf(number) => (
            u16::from(number) * size,
            at::GRF_END.saturating_sub(u16::from(number) * size),
        ),
        Register::Null => (at::NULL, 64),
        Register::Address => (at::ADDRESS, size),
        Register::Acc(number @ 0..2) => (at::ACC + u16::from(number) * size, 64),
        Register::Flag(number @ 0..2) => {
            (at::FLAGS + u16::from(number) * 4, 8 - u16::from(number) * 4)
        }
        Register::Control => (at::CONTROL, size),
        Register::State(0) => (at::STATE, size),
        Register::ChannelEnable
        | Register::Notification(_)
        | Register::Ip
        | Register::Timestamp => (at::COMPUTED, size),
        _ => (at::INERT, 64),
    }
}

/// The numbers of the bits that are set in `mask`, rising.
pub(crate) fn lanes_of(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// A bit for each of the first `count` lanes.
pub(super) fn first_lanes(count: u8) -> u32 {
    u32::MAX.checked_shr(32 - u32::from(count)).unwrap_or(0)
}

/// General and architecture registers, with room after them so that a vector access at any offset stays inside.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Registers(pub [u8; at::END as usize + 256]);

impl Registers {
    #[inline]
    pub fn get<T: Pod>(&self, offset: impl Into<usize>) -> T {
        let offset = offset.into();
        bytemuck::pod_read_unaligned(&self.0[offset..offset + size_of::<T>()])
    }

    #[inline]
    pub fn set<T: Pod>(&mut self, offset: impl Into<usize>, value: T) {
        let offset = offset.into();
        self.0[offset..offset + size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
    }

    /// An element of 1, 2, 4 or 8 bytes, zero-extended.
    #[inline]
    pub fn element(&self, offset: usize, size: usize) -> u64 {
        match size {
            1 => self.get::<u8>(offset).into(),
            2 => self.get::<u16>(offset).into(),
            4 => self.get::<u32>(offset).into(),
            _ => self.get(offset),
        }
    }

    /// Writes the low 1, 2, 4 or 8 bytes of `bits`.
    #[inline]
    pub fn set_element(&mut self, offset: usize, size: usize, bits: u64) {
        match size {
            1 => self.set(offset, bits as u8),
            2 => self.set(offset, bits as u16),
            4 => self.set(offset, bits as u32),
            _ => self.set(offset, bits),
        }
    }
}

/// Half of a flag register, as the source of a predicate or the target of a condition.
#[derive(Clone, Copy, Debug)]
pub(super) struct FlagBits {
    /// The offset of the whole register.
    pub register: u16,
    /// The bit that belongs to the thread's lane 0.
    pub shift: u8,
}

impl FlagBits {
    pub const SPARE: Self = Self {
        register: at::SPARE_FLAG,
        shift: 0,
    };
}

impl From<cruller_instructions::Flag> for FlagBits {
    fn from(flag: cruller_instructions::Flag) -> Self {
        Self {
            register: at::FLAGS + u16::from(flag.reg % 2) * 4,
            shift: flag.sub % 2 * 16,
        }
    }
}

/// Why a thread stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Ended,
    /// The group holds the fault.
    Faulted,
    /// It waits for its barrier, and then goes on with the next operation.
    Waiting,
    /// It has used up its turn.
    Preempted,
    /// It goes on at this step, which needs looking up: the target was computed, or the float mode changed.
    GoTo(u32),
}

pub(super) struct Thread {
    pub registers: Registers,
    /// For each place where lanes can rejoin, those that wait there.
    pub parked: Vec<u32>,
    /// The lanes that are inside the current subroutine.
    pub call_mask: u32,
    /// The lanes that the thread started with.
    pub dispatched: u32,
    pub mode: FloatMode,
    /// The next operation.
    pub next: usize,
    /// Operations left in this turn. Only backward branches are charged, each with the length of its loop.
    pub fuel: i32,
    pub stop: Stop,
    /// Barriers that have completed, and that the thread has not yet waited for.
    pub notifications: u32,
    /// The thread's number in its group.
    pub index: u32,
    pub scoreboard: Scoreboard,
}

impl Thread {
    pub fn new(index: u32, joins: usize) -> Self {
        let mut registers = Registers([0; _]);
        registers.set(at::ALL, u32::MAX);
        Self {
            registers,
            parked: vec![0; joins],
            call_mask: 0,
            dispatched: 0,
            mode: FloatMode::default(),
            next: 0,
            fuel: 0,
            stop: Stop::Ended,
            notifications: 0,
            index,
            scoreboard: Scoreboard::default(),
        }
    }

    #[inline]
    pub fn active(&self) -> u32 {
        self.registers.get(at::ACTIVE)
    }

    #[inline]
    pub fn set_active(&mut self, lanes: u32) {
        self.registers.set(at::ACTIVE, lanes);
    }

    /// Whether a predicate holds, for each of the thread's lanes.
    pub fn predicate(&self, predicate: Predicate, flag: FlagBits) -> u32 {
        let of = |register: u16| self.registers.get::<u32>(register) >> flag.shift;
        let bits = of(flag.register);
        let any = |bits: u32, width: u8| {
            let group = first_lanes(width);
            let groups = (0..32).step_by(width.into()).map(|first| group << first);
            groups
                .filter(|group| bits & group != 0)
                .fold(0, |all, group| all | group)
        };
        let replicated = |channel: u32| (bits >> channel & 0x1111_1111) * 0xf;
        let holds = match predicate.control {
            PredCtrl::Normal => bits,
            PredCtrl::Anyv => of(at::FLAGS) | of(at::FLAGS + 4),
            PredCtrl::Allv => of(at::FLAGS) & of(at::FLAGS + 4),
            PredCtrl::Any2h => any(bits, 2),
            PredCtrl::Any4h => any(bits, 4),
            PredCtrl::Any8h => any(bits, 8),
            PredCtrl::Any16h => any(bits, 16),
            PredCtrl::Any32h => any(bits, 32),
            PredCtrl::All2h => !any(!bits, 2),
            PredCtrl::All4h => !any(!bits, 4),
            PredCtrl::All8h => !any(!bits, 8),
            PredCtrl::All16h => !any(!bits, 16),
            PredCtrl::All32h => !any(!bits, 32),
            PredCtrl::X => replicated(0),
            PredCtrl::Y => replicated(1),
            PredCtrl::Z => replicated(2),
            PredCtrl::W => replicated(3),
        };
        if predicate.invert { !holds } else { holds }
    }

    /// Whether an instruction's predicate holds, with bit 0 for its first lane.
    pub fn predicate_of(&self, instruction: &cruller_instructions::Instruction) -> u32 {
        let holds = instruction.predicate.map_or(u32::MAX, |each| {
            self.predicate(each, instruction.flag.into())
        });
        holds >> instruction.channel_offset
    }

    /// The lanes that the execution mask leaves to an instruction, with bit 0 for its first lane.
    pub fn mask_of(&self, instruction: &cruller_instructions::Instruction) -> u32 {
        if instruction.no_mask {
            u32::MAX
        } else {
            self.active() >> instruction.channel_offset
        }
    }
}
