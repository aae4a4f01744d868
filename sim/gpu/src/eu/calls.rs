//! A program as a list of call instructions in the host's own code.
//!
//! A loop that calls each operation through its pointer spends most of its time on mispredicted branches, since
//! hosts can only learn short sequences of indirect targets. A direct call for each operation is always predicted.
//! Nothing but the calls and the jumps between them is generated. Where the host forbids executable memory, the
//! loop runs instead.

use super::group::Group;
use super::program::Op;
use super::thread::Thread;

/// Takes the thread, the list of operations, the group, and the call to start at.
type Entry = unsafe extern "sysv64" fn(&mut Thread, *const Op, &mut Group, *const u8) -> Left;

/// Where the calls were left.
#[repr(C)]
pub(super) struct Left {
    /// What the last operation returned.
    pub distance: i32,
    /// Its offset in the list, in bytes.
    pub offset: u32,
}

/// Keeps the thread in `rbx`, the list in `r13` and the group in `r12`. The current operation's offset is in `ebp`.
const ENTER: &[u8] = &[
    0x53, 0x55, 0x41, 0x54, 0x41, 0x55,
    0x50, // push rbx, rbp, r12, r13, and rax to align the stack
    0x48, 0x89, 0xfb, // mov rbx, rdi
    0x49, 0x89, 0xf5, // mov r13, rsi
    0x49, 0x89, 0xd4, // mov r12, rdx
    0xff, 0xe1, // jmp rcx
];

const LEAVE: &[u8] = &[
    0x89, 0xc0, // mov eax, eax
    0x48, 0xc1, 0xe5, 0x20, // shl rbp, 32
    0x48, 0x09, 0xe8, // or rax, rbp
    0x59, 0x41, 0x5d, 0x41, 0x5c, 0x5d, 0x5b, // pop rcx, r13, r12, rbp, rbx
    0xc3, // ret
];

const ARGUMENTS: &[u8] = &[
    0x48, 0x89, 0xdf, // mov rdi, rbx
    0x4a, 0x8d, 0x74, 0x2d, 0x00, // lea rsi, [rbp + r13]
    0x4c, 0x89, 0xe2, // mov rdx, r12
];

const MOV_EBP: &[u8] = &[0xbd];
const CALL: &[u8] = &[0xe8];
const MOV_RAX: &[u8] = &[0x48, 0xb8];
const CALL_RAX: &[u8] = &[0xff, 0xd0];
const CMP_EAX: &[u8] = &[0x3d];
const CMP_EAX_1: &[u8] = &[0x83, 0xf8, 0x01];
const JE: &[u8] = &[0x0f, 0x84];
const JNE: &[u8] = &[0x0f, 0x85];

/// More than the code for any one operation.
const MOST_BYTES: usize = 64;

pub(super) struct Calls {
    memory: Mapping,
    /// Where the code for each operation starts.
    starts: Vec<u32>,
}

impl Calls {
    /// `jumps` says, in rising order, which operations may go to another than the next, and to which.
    pub fn new(ops: &[Op], jumps: &[(usize, usize)]) -> Option<Self> {
        i32::try_from(ops.len() * MOST_BYTES).ok()?;
        let memory = Mapping::new((ops.len() + 1) * MOST_BYTES)?;
        let mut code = [ENTER, LEAVE].concat();
        let mut starts = Vec::with_capacity(ops.len());
        let mut patches = Vec::new();
        let mut jumps = jumps.iter().peekable();
        let from_here = |code: &[u8], opcode: &[u8], target: usize| {
            target.wrapping_sub(code.len() + opcode.len() + 4)
        };
        let emit = |code: &mut Vec<u8>, opcode: &[u8], operand: usize| {
            code.extend(opcode);
            code.extend((operand as u32).to_le_bytes());
        };
        for (index, op) in ops.iter().enumerate() {
            starts.push(code.len() as u32);
            emit(&mut code, MOV_EBP, index * size_of::<Op>());
            code.extend(ARGUMENTS);
            let distance = from_here(
                &code,
                CALL,
                (op.run as usize).wrapping_sub(memory.start.addr()),
            );
            if i32::try_from(distance.cast_signed()).is_ok() {
                emit(&mut code, CALL, distance);
            } else {
                code.extend([MOV_RAX, &(op.run as usize).to_le_bytes(), CALL_RAX].concat());
            }
            if let Some(&(_, target)) = jumps.next_if(|(from, _)| *from == index) {
                emit(&mut code, CMP_EAX, target.wrapping_sub(index));
                patches.push((code.len(), target));
                emit(&mut code, JE, 0);
            }
            code.extend(CMP_EAX_1);
            let distance = from_here(&code, JNE, ENTER.len());
            emit(&mut code, JNE, distance);
        }
        for (at, target) in patches {
            let distance = from_here(&code[..at], JE, starts[target] as usize);
            code[at + JE.len()..][..4].copy_from_slice(&(distance as u32).to_le_bytes());
        }
        memory
            .fill_and_seal(&code)
            .then_some(Self { memory, starts })
    }

    /// Runs operations from `first` on, until one stops the thread or goes where no jump was declared.
    ///
    /// # Safety
    /// `ops` must be what the calls were made from, the last must always stop, and each must be safe to run.
    pub unsafe fn run(
        &self,
        ops: &[Op],
        first: usize,
        thread: &mut Thread,
        group: &mut Group,
    ) -> Left {
        let start = self.memory.start.wrapping_add(self.starts[first] as usize);
        // SAFETY: the mapping starts with `ENTER`, which follows this convention, as do the handlers that it calls.
        unsafe {
            std::mem::transmute::<*mut u8, Entry>(self.memory.start)(
                thread,
                ops.as_ptr(),
                group,
                start,
            )
        }
    }
}

/// Memory that is first writable and then executable, and never both.
struct Mapping {
    start: *mut u8,
    len: usize,
}

// SAFETY: the memory is only written before the mapping is shared.
unsafe impl Send for Mapping {}
// SAFETY: as above.
unsafe impl Sync for Mapping {}

impl Mapping {
    fn new(len: usize) -> Option<Self> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: the kernel picks the address, so nothing is replaced.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), len, access, flags, -1, 0) };
        (start != libc::MAP_FAILED).then(|| Self {
            start: start.cast(),
            len,
        })
    }

    fn fill_and_seal(&self, code: &[u8]) -> bool {
        // SAFETY: the mapping is this value's own, and still writable for its whole length.
        unsafe {
            std::slice::from_raw_parts_mut(self.start, self.len)[..code.len()]
                .copy_from_slice(code);
            libc::mprotect(
                self.start.cast(),
                self.len,
                libc::PROT_READ | libc::PROT_EXEC,
            ) == 0
        }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's own, and nothing runs in it while that is not borrowed.
        unsafe { libc::munmap(self.start.cast(), self.len) };
    }
}
