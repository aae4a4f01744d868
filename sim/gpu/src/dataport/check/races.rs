//! Remembers the accesses to shared memory, and finds those that nothing orders.

use rustc_hash::FxHashMap;

use super::order::{Memory, Order, Touch};

const PAGE_BYTES: usize = 1024;
const DWORD_SHIFT: u32 = 2;
/// The most that the cells of a launch may take.
const MOST_BYTES: usize = 3 << 30;

/// What has happened to a dword or a byte.
#[derive(Clone, Copy, Default)]
struct Cell {
    store: Touch,
    /// Loads and atomic operations. Two that are unordered are enough: a later access can follow only one of them.
    others: [Touch; 2],
}

/// It has a cell for each dword until something narrower touches it.
struct Page {
    shift: u32,
    cells: Vec<Cell>,
}

/// The cells are too many.
pub(super) struct Full;

/// Memory is known by its host address, which is the same through every surface and pointer.
#[derive(Default)]
pub(crate) struct Races {
    pub(super) order: Order,
    pages: Vec<Page>,
    indices: FxHashMap<usize, usize>,
    /// The last page that was looked up, and its index.
    recent: Option<(usize, usize)>,
    cells: usize,
}

impl Races {
    /// Notes an access, and gives an earlier one that it races with. Stores of the `same` value do not race.
    #[inline]
    pub(super) fn touch(
        &mut self,
        memory: Memory,
        host: usize,
        size: usize,
        now: Touch,
        same: bool,
    ) -> Result<Option<Touch>, Full> {
        let is_narrow = !(host | size).is_multiple_of(1 << DWORD_SHIFT);
        let mut race = None;
        let mut at = host;
        while at < host + size {
            let index = self.page(at / PAGE_BYTES, is_narrow)?;
            let page = &mut self.pages[index];
            let cell = &mut page.cells[(at % PAGE_BYTES) >> page.shift];
            race = cell.touch(&self.order, memory, now, same).or(race);
            at += 1 << page.shift;
        }
        Ok(race)
    }

    #[inline]
    fn page(&mut self, number: usize, is_narrow: bool) -> Result<usize, Full> {
        let index = match self.recent {
            Some((recent, index)) if recent == number => index,
            _ => match self.indices.get(&number) {
                Some(&index) => index,
                None => self.add_page(number)?,
            },
        };
        self.recent = Some((number, index));
        if is_narrow && self.pages[index].shift != 0 {
            self.reserve(PAGE_BYTES - (PAGE_BYTES >> DWORD_SHIFT))?;
            let page = &mut self.pages[index];
            page.cells = (page.cells.iter())
                .flat_map(|&cell| [cell; 1 << DWORD_SHIFT])
                .collect();
            page.shift = 0;
        }
        Ok(index)
    }

    #[cold]
    fn add_page(&mut self, number: usize) -> Result<usize, Full> {
        let cells = PAGE_BYTES >> DWORD_SHIFT;
        self.reserve(cells)?;
        self.indices.insert(number, self.pages.len());
        self.pages.push(Page {
            shift: DWORD_SHIFT,
            cells: vec![Cell::default(); cells],
        });
        Ok(self.pages.len() - 1)
    }

    fn reserve(&mut self, cells: usize) -> Result<(), Full> {
        if (self.cells + cells) * size_of::<Cell>() > MOST_BYTES {
            return Err(Full);
        }
        self.cells += cells;
        Ok(())
    }
}

impl Cell {
    #[inline]
    fn touch(&mut self, order: &Order, memory: Memory, now: Touch, same: bool) -> Option<Touch> {
        let races = |earlier: &&Touch| {
            (earlier.writes || now.writes)
                && !(earlier.atomic && now.atomic)
                && !order.is_before(earlier, &now, memory)
        };
        let store = Some(&self.store).filter(|_| !same);
        let race = store.into_iter().chain(&self.others).find(races).copied();
        if now.writes && !now.atomic {
            self.store = now;
        } else {
            let keeps_first = !order.is_before(&self.others[0], &now, memory);
            self.others[usize::from(keeps_first)] = now;
        }
        race
    }
}
