//! The address space. Only live chunks can be touched, and each new one lands somewhere new, so a
//! stale pointer faults.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use m68k::{AddressBus, FastMemRegion, MAX_FAST_MEM_REGIONS};

use crate::fault::{Checked, FaultKind};

const START: u32 = 0x1_0000;
const END: u32 = 0x100_0000;
/// Dead space after each chunk, to catch overruns.
const GAP: u32 = 256;
/// Fills new memory. Read as a pointer, it is an odd address outside every chunk.
pub const JUNK: u8 = 0xA5;

const DEAD: u8 = 0;

#[derive(Clone, Copy)]
pub enum Access {
    Read = 1,
    Write = 2,
}

pub struct Memory {
    bytes: Vec<u8>,
    /// For each byte, `DEAD` or an `Access`.
    access: Vec<u8>,
    /// Sizes by address.
    chunks: BTreeMap<u32, u32>,
    next: u32,
    /// A cache of the chunks, the most used first. It is empty when out of date.
    busiest: Vec<(u32, u32)>,
    /// The processor's first bad access. It is kept for later, as the bus cannot return an error.
    pub violation: Option<FaultKind>,
}

impl Memory {
    pub fn new() -> Self {
        Self {
            bytes: vec![0; END as usize],
            access: vec![DEAD; END as usize],
            chunks: BTreeMap::new(),
            next: START,
            busiest: Vec::new(),
            violation: None,
        }
    }

    pub fn allocate(&mut self, contents: &[u8], access: Access) -> Checked<u32> {
        let size = contents.len() as u32;
        let address = (self.find_room(self.next, size))
            .or_else(|| self.find_room(START, size))
            .ok_or(FaultKind::HeapExhausted(size))?;
        self.chunks.insert(address, size);
        self.busiest.clear();
        self.next = after(address, size);
        self.access[address as usize..][..contents.len()].fill(access as u8);
        self.overwrite(address, contents);
        Ok(address)
    }

    fn find_room(&self, mut address: u32, size: u32) -> Option<u32> {
        while after(address, size) <= END {
            match self.chunks.range(..after(address, size)).next_back() {
                Some((&start, &length)) if after(start, length) > address => {
                    address = after(start, length);
                }
                _ => return Some(address),
            }
        }
        None
    }

    pub fn free(&mut self, address: u32) {
        if let Some(size) = self.chunks.remove(&address) {
            self.access[address as usize..][..size as usize].fill(DEAD);
            self.busiest.clear();
        }
    }

    pub fn free_all(&mut self) {
        while let Some((&address, _)) = self.chunks.first_key_value() {
            self.free(address);
        }
        self.next = START;
        self.violation = None;
    }

    /// Writes as the system can, whatever the protection.
    pub fn overwrite(&mut self, address: u32, bytes: &[u8]) {
        self.bytes[address as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    #[inline(always)]
    fn check(&self, address: u32, length: usize, needed: Access) -> Checked {
        let span = self.access.get(address as usize..address as usize + length);
        if span.is_some_and(|span| span.iter().fold(true, |all, &a| all & (a >= needed as u8))) {
            return Ok(());
        }
        Err(self.explain(address, needed))
    }

    #[cold]
    fn explain(&self, mut address: u32, needed: Access) -> FaultKind {
        loop {
            match self.access.get(address as usize) {
                None | Some(&DEAD) => return FaultKind::WildAccess(address),
                Some(&access) if access < needed as u8 => {
                    return FaultKind::ProtectedWrite(address);
                }
                Some(_) => address += 1,
            }
        }
    }

    #[inline(always)]
    pub fn read(&self, address: u32, length: usize) -> Checked<&[u8]> {
        self.check(address, length, Access::Read)?;
        Ok(&self.bytes[address as usize..][..length])
    }

    #[inline(always)]
    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Checked {
        self.check(address, bytes.len(), Access::Write)?;
        self.overwrite(address, bytes);
        Ok(())
    }

    pub fn words<const N: usize>(&self, address: u32) -> Checked<[u16; N]> {
        let bytes = self.read(even(address)?, 2 * N)?.as_chunks().0;
        Ok(std::array::from_fn(|at| u16::from_be_bytes(bytes[at])))
    }

    pub fn word(&self, address: u32) -> Checked<u16> {
        self.words(address).map(|[word]| word)
    }

    pub fn long(&self, address: u32) -> Checked<u32> {
        self.words(address).map(|[high, low]| join(high, low))
    }

    pub fn set_words(&mut self, address: u32, words: &[u16]) -> Checked {
        let mut slots = (even(address)?..).step_by(2).zip(words);
        slots.try_for_each(|(slot, word)| self.write(slot, &word.to_be_bytes()))
    }

    pub fn set_long(&mut self, address: u32, long: u32) -> Checked {
        self.set_words(address, &split(long))
    }

    /// The text at `address`, up to its terminator.
    pub fn string(&self, address: u32) -> Checked<&[u8]> {
        let mut end = address;
        while self.read(end, 1)? != [0] {
            end += 1;
        }
        self.read(address, (end - address) as usize)
    }

    pub fn set_string(&mut self, address: u32, text: &[u8]) -> Checked {
        self.write(address, &[text, &[0]].concat())
    }

    #[inline(always)]
    fn load<const N: usize>(&mut self, address: u32) -> [u8; N] {
        match self.read(address, N) {
            Ok(bytes) => std::array::from_fn(|at| bytes[at]),
            Err(fault) => {
                self.violation.get_or_insert(fault);
                [0; N]
            }
        }
    }

    #[inline(always)]
    fn store(&mut self, address: u32, bytes: &[u8]) {
        if let Err(fault) = self.write(address, bytes) {
            self.violation.get_or_insert(fault);
        }
    }
}

impl AddressBus for Memory {
    fn read_byte(&mut self, address: u32) -> u8 {
        u8::from_be_bytes(self.load(address))
    }

    #[inline]
    fn read_word(&mut self, address: u32) -> u16 {
        u16::from_be_bytes(self.load(address))
    }

    fn read_long(&mut self, address: u32) -> u32 {
        u32::from_be_bytes(self.load(address))
    }

    fn write_byte(&mut self, address: u32, value: u8) {
        self.store(address, &[value]);
    }

    fn write_word(&mut self, address: u32, value: u16) {
        self.store(address, &value.to_be_bytes());
    }

    fn write_long(&mut self, address: u32, value: u32) {
        self.store(address, &value.to_be_bytes());
    }

    fn wants_batch_boundaries(&mut self) -> bool {
        false
    }

    /// A batch accesses these without checks. Each is exactly one chunk, so an access outside a
    /// chunk is still checked.
    fn fast_mem_regions(&mut self) -> [Option<FastMemRegion>; MAX_FAST_MEM_REGIONS] {
        let is_writable = |base: u32| self.access[base as usize] == Access::Write as u8;
        if self.busiest.is_empty() {
            self.busiest
                .extend(self.chunks.iter().map(|(&base, &size)| (base, size)));
            // An app's code is the first chunk to be made.
            self.busiest
                .sort_by_key(|&(base, size)| (base != START, !is_writable(base), Reverse(size)));
        }
        let bytes = self.bytes.as_mut_ptr();
        std::array::from_fn(|index| {
            self.busiest.get(index).map(|&(base, len)| FastMemRegion {
                ptr: bytes.wrapping_add(base as usize),
                base,
                len,
                writable: is_writable(base),
            })
        })
    }
}

/// Where the next chunk may start. Like Palm OS, it aligns to 2 and not to 4.
fn after(address: u32, size: u32) -> u32 {
    (address + size + GAP).next_multiple_of(2)
}

fn even(address: u32) -> Checked<u32> {
    (address.is_multiple_of(2).then_some(address)).ok_or(FaultKind::OddAddress)
}

pub fn join(high: u16, low: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

pub fn split(long: u32) -> [u16; 2] {
    [(long >> 16) as u16, long as u16]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_come_round_again_and_miss_live_chunks() -> Checked {
        let mut memory = Memory::new();
        let kept = memory.allocate(b"kept", Access::Read)?;
        for _ in 0..2 * END / 60_000 {
            let passing = memory.allocate(&[JUNK; 60_000], Access::Write)?;
            memory.free(passing);
        }
        assert_eq!(memory.read(kept, 4)?, b"kept");
        assert_eq!(memory.read(kept, 5), Err(FaultKind::WildAccess(kept + 4)));
        Ok(())
    }
}
