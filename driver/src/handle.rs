//! Handles that are safe to use when null, released, of another type or another driver's.
//!
//! The ICD loader reads a dispatch table through every handle before the driver sees it. So a handle points not at
//! its object but at a cell, and cells are never freed. A pointer is followed only if it is the address of a cell.

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::Result;
use crate::api::{DISPATCH, Entry};
use crate::cl::cl_int;
use crate::guest::Process;
use crate::sync::lock;

/// How many other handles are released before a cell is used again, until when a stale handle is recognised.
const QUARANTINE: usize = 1024;

type AnyObject = dyn Any + Send + Sync;

#[repr(C)]
struct Cell {
    dispatch: &'static Entry,
    occupant: Mutex<Occupant>,
}

#[derive(Default)]
struct Occupant {
    object: Option<Weak<AnyObject>>,
    /// The application's references, which together hold `retained`.
    references: u32,
    retained: Option<Arc<AnyObject>>,
    maker: Option<Process>,
}

/// Each block is twice the size of the one before.
static BLOCKS: [OnceLock<Box<[Cell]>>; 24] = [const { OnceLock::new() }; 24];
static FREE: Mutex<VecDeque<&'static Cell>> = Mutex::new(VecDeque::new());

impl Cell {
    fn allocate() -> &'static Cell {
        let mut free = lock(&FREE);
        if free.len() <= QUARANTINE {
            let index = BLOCKS
                .iter()
                .take_while(|block| block.get().is_some())
                .count();
            let new = |_| Cell {
                dispatch: &DISPATCH[0],
                occupant: Mutex::default(),
            };
            for cell in
                BLOCKS[index].get_or_init(|| (0..(2 * QUARANTINE) << index).map(new).collect())
            {
                free.push_front(cell);
            }
        }
        free.pop_front().expect("a block was just added")
    }

    fn at(address: usize) -> Option<&'static Cell> {
        BLOCKS.iter().map_while(OnceLock::get).find_map(|block| {
            let offset = address.checked_sub(block.as_ptr().addr())?;
            block
                .get(offset / size_of::<Cell>())
                .filter(|_| offset % size_of::<Cell>() == 0)
        })
    }

    fn address(&self) -> usize {
        std::ptr::from_ref(self).expose_provenance()
    }
}

/// An object's claim on a cell, taken when the application first sees the object.
#[derive(Default)]
pub struct Handle(OnceLock<&'static Cell>);

impl Drop for Handle {
    fn drop(&mut self) {
        if let Some(cell) = self.0.get() {
            lock(&cell.occupant).object = None;
            lock(&FREE).push_back(cell);
        }
    }
}

/// Something that the application holds handles to.
///
/// A handle is valid while its object lives, which may be longer than the application's references to it: a queue
/// keeps its context, and says so when asked.
pub trait Object: Any + Send + Sync + Sized {
    /// The C type of its handles.
    const NAME: &str;
    /// The error for a handle that is not one of these.
    const INVALID: cl_int;

    fn handle(&self) -> &Handle;

    /// The handle, with no reference added.
    fn raw(self: &Arc<Self>) -> Raw<Self> {
        Raw(cell_of(self).address(), PhantomData)
    }

    /// Adds one of the application's references.
    fn retain(self: Arc<Self>) -> Raw<Self> {
        let cell = cell_of(&self);
        let mut occupant = lock(&cell.occupant);
        occupant.references = occupant.references.saturating_add(1);
        occupant.retained = Some(self);
        Raw(cell.address(), PhantomData)
    }

    /// Takes away one of the application's references.
    fn release(self: &Arc<Self>) -> Result<()> {
        let mut occupant = lock(&cell_of(self).occupant);
        ensure!(
            occupant.references > 0,
            Self::INVALID,
            "the {} was already released",
            Self::NAME
        );
        occupant.references -= 1;
        // A forked child that destroyed the object would take it from its parent too.
        if occupant.references == 0 && occupant.maker.is_some_and(Process::is_current) {
            // Not the last pointer, as the caller has one, so no destructor runs under the lock.
            occupant.retained = None;
        }
        Ok(())
    }

    /// The application's references, or 1 while only other objects keep it.
    fn references(self: &Arc<Self>) -> u32 {
        lock(&cell_of(self).occupant).references.max(1)
    }
}

fn cell_of<T: Object>(object: &Arc<T>) -> &'static Cell {
    object.handle().0.get_or_init(|| {
        let cell = Cell::allocate();
        let weak: Weak<T> = Arc::downgrade(object);
        *lock(&cell.occupant) = Occupant {
            object: Some(weak),
            maker: Some(Process::current()),
            ..Occupant::default()
        };
        cell
    })
}

/// A handle as C passes it. Any bits are safe.
#[repr(transparent)]
pub struct Raw<T>(usize, PhantomData<fn() -> T>);

impl<T> Raw<T> {
    pub(crate) const NULL: Self = Self::from_address(0);

    pub(crate) const fn from_address(address: usize) -> Self {
        Self(address, PhantomData)
    }

    pub(crate) fn is_null(self) -> bool {
        self.0 == 0
    }
}

impl<T: Object> Raw<T> {
    pub(crate) fn object(self) -> Result<Arc<T>> {
        let object = lookup(self.0, T::NAME, T::INVALID)?;
        object
            .downcast()
            .map_err(|_| error!(T::INVALID, "{self:?} is a handle, but no {}", T::NAME))
    }

    pub(crate) fn optional(self) -> Result<Option<Arc<T>>> {
        if self.is_null() {
            Ok(None)
        } else {
            self.object().map(Some)
        }
    }
}

fn lookup(address: usize, name: &str, invalid: cl_int) -> Result<Arc<AnyObject>> {
    ensure!(address != 0, invalid, "the {name} is null");
    let cell = Cell::at(address)
        .ok_or_else(|| error!(invalid, "{address:#x} is no {name} of this driver"))?;
    let object = lock(&cell.occupant).object.as_ref().and_then(Weak::upgrade);
    object.ok_or_else(|| error!(invalid, "the {name} {address:#x} was released"))
}

// Written out because deriving would ask the same of `T`.
impl<T> Clone for Raw<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Raw<T> {}

impl<T> Default for Raw<T> {
    fn default() -> Self {
        Self::NULL
    }
}

impl<T> PartialEq for Raw<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Raw<T> {}

impl<T> fmt::Debug for Raw<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}
