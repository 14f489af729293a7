//! heapless, fixed and nb.

use fixed::types::{I8F8, I16F16, U12F4};
use heapless::{Deque, LinearMap, String, Vec};

use crate::Trial;

pub fn collections(trial: &mut Trial) {
    let mut ranked = Vec::<(u16, [u8; 5]), 12>::new();
    let mut queue = Deque::<u8, 7>::new();
    let mut counts = LinearMap::<u8, u16, 6>::new();
    let mut word = String::<9>::new();
    for turn in 0..40 {
        let score = trial.below(500);
        let letter = b'a' + trial.below(8) as u8;
        if ranked.is_full() {
            ranked.remove(trial.below(12).into());
        }
        let place = ranked.partition_point(|&(other, _)| other > score);
        trial.record(ranked.insert(place, (score, [turn; 5])).is_ok());
        if queue.push_back(letter).is_err() {
            trial.record(queue.pop_front().unwrap_or(0));
        }
        let count = counts.get(&letter).map_or(1, |count| count + 1);
        trial.record(counts.insert(letter, count).is_ok());
        if word.push(letter.into()).is_err() {
            trial.record_bytes(word.as_bytes());
            word.truncate(2);
        }
    }
    ranked.retain(|(score, _)| score % 3 != 0);
    for (score, name) in &ranked {
        trial.record(*score);
        trial.record_bytes(name);
    }
    counts.values().for_each(|&count| trial.record(count));
}

pub fn fractions(trial: &mut Trial) {
    for _ in 0..20 {
        let multiplier = U12F4::from_bits(trial.below(64));
        let points = U12F4::from_num(trial.below(200)) * multiplier;
        trial.record(points.round().to_num::<u16>());
        let [speed, drag] = [(); 2].map(|()| I8F8::from_bits(trial.random() as i16));
        trial.record(speed.saturating_mul(drag).to_bits() as u16);
        trial.record(
            speed
                .checked_div(drag)
                .map_or(1, |ratio| ratio.to_bits() as u16),
        );
        let [far, near] = [6, 13].map(|shift| I16F16::from_bits(trial.random() as i32 >> shift));
        trial.record(far.wrapping_mul(near).to_bits() as u32);
        trial.record(
            far.checked_div(near)
                .map_or(1, |ratio| ratio.ceil().to_bits() as u32),
        );
    }
}

/// Trial division, a slice at a time.
struct Factoring {
    number: u16,
    divisor: u16,
}

impl Factoring {
    fn poll(&mut self) -> nb::Result<u16, u8> {
        if self.number < 2 {
            return Err(nb::Error::Other(self.divisor as u8));
        }
        if !self.number.is_multiple_of(self.divisor) {
            self.divisor += 1;
            return Err(nb::Error::WouldBlock);
        }
        self.number /= self.divisor;
        Ok(self.divisor)
    }
}

pub fn polling(trial: &mut Trial) {
    for _ in 0..10 {
        let mut task = Factoring {
            number: trial.below(400),
            divisor: 2,
        };
        let last = loop {
            match nb::block!(task.poll()) {
                Ok(factor) => trial.record(factor),
                Err(last) => break last,
            }
        };
        trial.record(last);
    }
}
